export interface Toast {
  id: number;
  text: string;
  tone: 'plain' | 'bad';
}

const SHOWN_MS = { plain: 4000, bad: 9000 };
let last = 0;

export const toasts = $state<{ shown: Toast[] }>({ shown: [] });

export function dismiss(id: number): void {
  toasts.shown = toasts.shown.filter((toast) => toast.id !== id);
}

export function toast(text: string, tone: Toast['tone'] = 'plain'): void {
  const id = ++last;
  toasts.shown = [...toasts.shown.filter((old) => old.text !== text).slice(-2), { id, text, tone }];
  setTimeout(dismiss, SHOWN_MS[tone], id);
}
