import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Label } from '#shared/contract/safekeeping.ts';
import { readDatabase } from '../../store/connection.ts';
import { FileFault } from '../../store/faults.ts';
import { backupsIn, putIn, sha256 } from './folder.ts';
import { labelled } from './label.ts';

export interface Job {
  file: string;
  reason: Label['reason'];
  /** On this computer, and then in the second folder if there is one. */
  folders: [string, ...string[]];
}

export interface Outcome {
  trouble: string | null;
  /** Left out if the second folder was not tried. */
  secondTrouble?: string | null;
  damaged?: boolean;
}

function troubleWith(work: () => void): string | null {
  try {
    work();
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Copies, verifies and files one backup. An unchanged campaign is only filed where it is lacking. */
export function backUp({ file, reason, folders }: Job): Outcome {
  try {
    const bytes = readDatabase(file);
    const [latest] = backupsIn(folders);
    const label =
      latest?.sha256 === sha256(bytes) ? latest : labelled(file, bytes, reason, folders);
    const [own, second] = folders;
    const trouble = troubleWith(() => {
      putIn(own, label, bytes);
    });
    const outcome = {
      trouble: trouble ?? (label.fault && `The campaign did not pass its check. ${label.fault}`),
    };
    if (!second) return outcome;
    // Making the folder anew would fill an empty mount point, and pass for the stick.
    if (!existsSync(dirname(second))) {
      return { ...outcome, secondTrouble: 'The second folder is not there. Is the stick in?' };
    }
    const secondTrouble = troubleWith(() => {
      putIn(second, label, bytes);
    });
    return { ...outcome, secondTrouble };
  } catch (error) {
    const damaged = error instanceof FileFault && error.code === 'damaged';
    return { trouble: (error as Error).message, damaged };
  }
}
