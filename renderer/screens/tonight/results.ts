export const RESULTS = {
  win: { label: 'Won', tone: 'good' },
  draw: { label: 'Drew', tone: 'warn' },
  loss: { label: 'Lost', tone: '' },
  walkover: { label: 'Walkover', tone: 'good' },
  forfeit: { label: 'Forfeit', tone: 'bad' },
} as const;
