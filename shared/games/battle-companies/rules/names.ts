const names = (list: string) => list.trim().split(/\s+/);

/** Invented, in the manner of each people. */
export const GONDOR_NAMES = names(`
  Arvedan Belegund Calandor Cirdhor Daerion Dorlan Elphiron Erethor Faldir Galdan Gelmar Halmund
  Hathril Herion Ingmir Iorvan Lindor Maldir Meneth Morvegil Narmion Orthel Pelanor Rondir
  Saeron Tarcion Thalmir Turvan Valandur Vorlas Aerith Celeth Ivriel Lothwen Miriath Nerwen`);

export const ROHAN_NAMES = names(`
  Aldhelm Beornwig Brandulf Cenric Cuthred Deorlaf Dunstan Eadgar Ealdred Eanwulf Folcred Frithulf
  Garmund Godric Guthmar Hereward Hildred Horsa Leofric Osbeorn Oswin Raedwald Sigemund Swithun
  Theodric Thurstan Wigmund Wulfric Aelfwyn Cwenhild Eadgyth Frithswyn Hildwyn Leofwyn Mildred
`);

export const ORC_NAMES = names(`
  Azrag Bagrosh Burzuk Dragnak Durbag Fazgul Gashnar Ghulbag Gorzum Grukh Hrazag Krimp Lagrat
  Lugnash Mauzur Morbag Muzrak Narzum Nazrot Ogluk Radgash Ruzgob Shakrat Skarg Snagrot Thrak
  Ufgash Ulzog Urgrat Varzag Yazgor Zagluk Zurbag Grashuk Kurlag Molgash`);
