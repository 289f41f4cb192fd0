const parts = (starts: string, endings: string) => ({
  starts: starts.split(' '),
  endings: endings.split(' '),
});

/** Any start joins any ending to make a name, in the manner of each people. */
export const GONDOR_NAMES = parts(
  'Ama Bele Cala Dae Elphi Ere Fala Gala Hala Ior Mal Mene Nar Pela Sae Tar Thal Vor',
  'dan dil dir dor gund hir lan mion ndur ron thel wen',
);

export const ROHAN_NAMES = parts(
  'Aelf Ald Beorn Cen Cuth Deor Dun Ead Folc Frith Gar Guth Hild Leof Os Sige Wig Wulf',
  'bald bert brand gyth helm laf mund red ric stan ward wyn',
);

export const ORC_NAMES = parts(
  'Urg Bag Burz Drag Dur Gash Ghul Gor Hraz Lug Mauz Mol Narz Og Rad Shak Snag Ulz',
  'ak bog dush gat gul mog nak og rat rosh ug ur',
);
