export const STATUSES = { active: 'Playing', away: 'On a break', retired: 'Dropped out' } as const;
