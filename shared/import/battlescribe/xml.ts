import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { isObject } from '../../engine/json.ts';
import { Refusal } from '../../engine/refusal.ts';
import { refuseOvernested } from '../limits.ts';

const LISTS = new Map([
  ['forces', 'force'],
  ['selections', 'selection'],
  ['costs', 'cost'],
  ['categories', 'category'],
  ['profiles', 'profile'],
  ['characteristics', 'characteristic'],
]);

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  textNodeName: '$text',
  removeNSPrefix: true,
  parseTagValue: false,
  htmlEntities: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
});

/** The XML as the tree that New Recruit's JSON holds, so that one reader serves both. */
export function parseXml(text: string): unknown {
  if (/<!ENTITY/i.test(text)) {
    throw new Refusal('This XML declares entities of its own, which no roster does.');
  }
  let depth = 0;
  for (const [tag] of text.matchAll(/<\/|\/>|<(?![!?])/g)) {
    refuseOvernested((depth += tag === '<' ? 1 : -1));
  }
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    throw new Refusal(`This XML is damaged or cut short at line ${verdict.err.line}.`);
  }
  try {
    return unwrapped(parser.parse(text));
  } catch {
    throw new Refusal('This XML is damaged.');
  }
}

function unwrapped(node: unknown): unknown {
  if (!isObject(node)) return node;
  return Object.fromEntries(
    Object.entries(node).map(([key, child]) => {
      const item = LISTS.get(key);
      if (!item) return [key, unwrapped(child)];
      return [key, [(isObject(child) ? child[item] : null) ?? []].flat().map(unwrapped)];
    }),
  );
}
