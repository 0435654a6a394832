90000006-n:
  instance_hypernym: [00000109-n]
  members: [Odo Crumb]
  wikidata: Q906
