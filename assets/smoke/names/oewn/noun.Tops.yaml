00000104-n:
  hypernym: [00000102-n]
  ili: i4
  members: [person]
00000106-n:
  hypernym: [00000102-n]
  ili: i6
  members: [vehicle]
00000102-n:
  ili: i2
  members: [object]
00000105-n:
  hypernym: [00000102-n]
  ili: i5
  members: [animal]
  wikidata: Q5
00000109-n:
  hypernym: [00000104-n]
  ili: i9
  members: [baker, breadmaker]
  wikidata: [Q160131]
90000001-n:
  hypernym: [00000106-n]
  members: [hoverboard, HoverGo]
90000002-n:
  hypernym: [00000106-n]
  members: [goat]
90000003-n:
  exemplifies: [90000004-n]
  hypernym: [00000104-n]
  members: [mudfoot]
90000004-n:
  hypernym: [00000102-n]
  members: [disparagement]
90000005-n:
  hypernym: [00000104-n]
  members: [cake]
  source: Colloquial WordNet
