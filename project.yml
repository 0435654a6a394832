title: en_hicon
description: Builds the en_hicon pipeline. docs/training.md explains the steps and settings.

vars:
  corpus: none  # a folder of text; none means $HICON_ASSETS/corpus
  samples: none
  wordnet: wordnet  # an NLTK corpus, by name or path
  semcor: semcor
  framenet: framenet_v17
  news: abc
  teacher: en_core_web_trf
  warm_start: en_core_web_sm
  hosts: en_core_web_sm,en_core_web_md
  peers: en_core_web_sm,en_core_web_md
  labels: assets  # the folder of the model-labelled tables
  transformer_config: configs/transformer.cfg
  encoder: distilbert/distilroberta-base  # a hub model or a folder
  transformer_steps: 2100
  transformer_batch_words: 450
  language_model: HuggingFaceTB/SmolLM2-360M-Instruct  # a hub model or a folder
  sentence_encoder: sentence-transformers/all-MiniLM-L12-v2  # a hub model or a folder
  nli: cross-encoder/nli-deberta-v3-xsmall  # a hub model or a folder
  transfer_encoder: google/bert_uncased_L-2_H-128_A-2  # a hub model or a folder
  checked_edges: 12000
  prompted_sentences: 100
  silver_words: 1000000
  steps: 12000
  batch_words: 2000
  count_words: 12000000
  least_count: 20
  hypernym_texts: work/assets/corpus.jsonl work/assets/corpus_rest.jsonl
  hypernym_words: 36000
  synthetic_seeds: 3
  synthetic_steps: 1500
  reuters: reuters  # an NLTK corpus, by name or path
  search_peer: sentence-transformers/all-MiniLM-L6-v2  # a hub model or a folder
  speed_peer: en_core_web_sm
  speed_nli: cross-encoder/nli-MiniLM2-L6-H768  # a hub model, a folder or none
  speed_python: none  # an interpreter without torch for the timed processes; none means this one
  speeches: state_union  # an NLTK corpus, by name or path
  base: facebook/bart-base  # a hub model or a folder
  budget: cpu  # or gpu; see configs/generation.cfg
  workers: 2
  # What `spacy project run smoke` changes.
  smoke:
    corpus: assets/smoke/corpus
    samples: assets/smoke
    wordnet: assets/smoke/wordnet
    semcor: assets/smoke/semcor
    framenet: assets/smoke/framenet
    news: assets/smoke/news
    teacher: en_hicon
    warm_start: "null"
    hosts: en_hicon
    peers: none
    labels: assets/smoke
    transformer_config: configs/network.cfg  # needs no torch
    transformer_steps: 150
    transformer_batch_words: 200
    sentence_encoder: none
    nli: none
    prompted_sentences: 0
    steps: 250
    batch_words: 200
    least_count: 2
    hypernym_texts: assets/smoke/kinds.txt
    synthetic_seeds: 1
    synthetic_steps: 10
    budget: smoke
    workers: 1

# `name` is the asset's name under work/assets, and `local` its path under $HICON_ASSETS.
# `sample` names its stand-in under vars.samples, if that has another name.
# `sha256` covers the uncompressed content or, for an archive, the names and content of `members`.
assets:
  - name: train.conllu
    dest: assets/download/en_ewt-ud-train.conllu
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/d66085c1146283328dd503e6cc8da64d72149131/en_ewt-ud-train.conllu
    local: syntax/ud_ewt/en_ewt-ud-train.conllu.gz
    sha256: c923047728114b1fc876d9d83534da8b1aa7f8fe0c687b39c2696abb3c32f908
  - name: dev.conllu
    dest: assets/download/en_ewt-ud-dev.conllu
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/d66085c1146283328dd503e6cc8da64d72149131/en_ewt-ud-dev.conllu
    local: syntax/ud_ewt/en_ewt-ud-dev.conllu.gz
    sha256: 415e698131802a2fa760899de7dc618659f9e4a6184bc64bb07e5da992c6e180
  - name: test.conllu
    dest: assets/download/en_ewt-ud-test.conllu
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/d66085c1146283328dd503e6cc8da64d72149131/en_ewt-ud-test.conllu
    local: syntax/ud_ewt/en_ewt-ud-test.conllu.gz
    sha256: 7ab1db2c67549a3b0e695e38a8fb48efd13c02f5a811f7694c634ec7a4dd19ff
  - name: propbank.tar
    dest: assets/download/propbank-release.zip
    url: https://github.com/propbank/propbank-release/archive/4abade0b53ce4a181e1d98b3518101c1a44d395a.zip
    local: syntax/propbank_ewt/ewt_gold_skel.tar.gz
    members: google/ewt/*.gold_skel
    sha256: b075d8e4e460bd6eed4e6ef444e5746e4a004888b6e2b0706c37a5884c50a9c3
  - name: verbnet.tar
    dest: assets/download/verbnet.zip
    url: https://github.com/cu-clear/verbnet/archive/ae8e9cfdc2c0d3414b748763612f1a0a34194cc1.zip
    local: syntax/verbnet/verbnet3.4.tar.gz
    members: verbnet3.4/*.xml
    sha256: cae06a890f73a0402fd958a4805c354eb0e72e954968f4e99d56112b806b2ce0
  - name: frames.tar
    dest: assets/download/propbank-frames.zip
    url: https://github.com/propbank/propbank-frames/archive/c66e0ccf28b53f00051b187db83e937b5bee2e32.zip
    local: syntax/propbank_frames/frames.tar.gz
    members: frames/*.xml
    sha256: 9a2c26d1a5eae2360753ffb6ba154454c76a5362419fffc45bb9d54573a95cd0
  - name: wikisplit-tune.tsv
    dest: assets/download/wikisplit-tune.tsv
    url: https://raw.githubusercontent.com/google-research-datasets/wiki-split/80f5bddf42d1a68201b7b107ee4b8d86d82e9fde/tune.tsv
    local: syntax/wikisplit/tune.tsv.gz
    sample: splits/wikisplit.tsv
    sha256: 67118f483438fc9f0ba12e63dc37f0eeff8bbad1873157509ced7e3e46582312
  - name: wikisplit-validation.tsv
    dest: assets/download/wikisplit-validation.tsv
    url: https://raw.githubusercontent.com/google-research-datasets/wiki-split/80f5bddf42d1a68201b7b107ee4b8d86d82e9fde/validation.tsv
    local: syntax/wikisplit/validation.tsv.gz
    sample: splits/wikisplit.tsv
    sha256: 63931ff45b7d95d60480bdcd466d69894fc02a0ec975cab8d0955e9b8cceb922
  - name: desse-test.complex
    dest: assets/download/desse-test.complex
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/ACL2021/test.complex.txt
    local: syntax/desse/test.complex.txt
    sample: splits/desse.complex
    sha256: 2a7fcbadd802df36e41206c7872ef8e76ca94810ff70c0a4314bbb47c0da36d2
  - name: desse-test.simple
    dest: assets/download/desse-test.simple
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/ACL2021/test.simple.txt
    local: syntax/desse/test.simple.txt
    sample: splits/desse.simple
    sha256: ff5ce56675559a8ca6e63beed11d82bf97a7a6c8d1a9da1e81cd67466ee369a0
  - name: desse-train.complex
    dest: assets/download/desse-train.complex
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/ACL2021/train.complex
    local: syntax/desse/train.complex.gz
    sample: splits/desse.complex
    sha256: 8be1380abfc8b3f5b5d0f55cc5e379ecdff772238772c34a7b707d2bd8a1f19a
  - name: desse-train.simple
    dest: assets/download/desse-train.simple
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/ACL2021/train.simple
    local: syntax/desse/train.simple.gz
    sample: splits/desse.simple
    sha256: cf66d5bf6522287ef82fc0a3244b124233f0d59eaa17c76e60011471f0921bbc
  - name: minwiki-test.complex
    dest: assets/download/minwiki-test.complex
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/MinWiki/matchvp_test.complex
    local: syntax/minwiki/matchvp_test.complex
    sample: splits/minwiki.complex
    sha256: f551ac9c1eb01888af532ff30c415d30e644959fe44cf6e47e41453693fc3f21
  - name: minwiki-test.simple
    dest: assets/download/minwiki-test.simple
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/MinWiki/matchvp_test.simple
    local: syntax/minwiki/matchvp_test.simple
    sample: splits/minwiki.simple
    sha256: a7cc783feff85244cc7cad7ec15abb474222f1713c8a31ff061ae4f10b341fa3
  - name: minwiki-train.complex
    dest: assets/download/minwiki-train.complex
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/MinWiki/matchvp_train.complex
    local: syntax/minwiki/matchvp_train.complex.gz
    sample: splits/minwiki.complex
    sha256: 96f4fc76c2b227c1e2389603a101c07c7ef3cb004cb88ffa457090d6129d75fd
  - name: minwiki-train.simple
    dest: assets/download/minwiki-train.simple
    url: https://raw.githubusercontent.com/serenayj/DeSSE/07862e5d90cb1e7691616d05e8c7c783b0f597f9/MinWiki/matchvp_train.simple
    local: syntax/minwiki/matchvp_train.simple.gz
    sample: splits/minwiki.simple
    sha256: 1e375d564c4ba20ffa517d3315c15c9db9cf38bf30c5ce1f32ed4e111d1983b8
  - name: carb.txt
    dest: assets/download/carb.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/test.txt
    local: syntax/carb/test.txt
    sha256: 81fbd0dc2c16ba584db035b6fe6de92f6ab14ee99364c58c9b18ee56b0dfcbbe
  - name: carb.tsv
    dest: assets/download/carb.tsv
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/gold/test.tsv
    local: syntax/carb/gold/test.tsv
    sha256: 5c74f7c51e147cc462ac7373d5293cb2b9df8455dcebd187fc6db6124bc5d4c2
  - name: openie4.txt
    dest: assets/download/openie4.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/openie4_output.txt
    local: syntax/carb/system_outputs/test/openie4_output.txt.gz
    sha256: ef1ae1108ef9b6bca5fa1771149c59b35ebfd1aa31929d851428585523ec35f4
  - name: openie5.txt
    dest: assets/download/openie5.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/openie5_output.txt
    local: syntax/carb/system_outputs/test/openie5_output.txt
    sha256: fa5a7c5d0b5ae5cf57841f03eb3c74ef0871abfde53c4e56c97fcad41e6874dd
  - name: clausie.txt
    dest: assets/download/clausie.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/clausie_output.txt
    local: syntax/carb/system_outputs/test/clausie_output.txt.gz
    sha256: 140059389b9094eaacf8f60f50c21c4d9a93c2f86a9893a38632823707ab46cb
  - name: props.txt
    dest: assets/download/props.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/props_output.txt
    local: syntax/carb/system_outputs/test/props_output.txt.gz
    sha256: 0c3a57195d718e06e40c54ac8940bba87dcd5bda03897e2cec8657979e1973ad
  - name: uds.jsonl
    dest: assets/download/uds.jsonl
    url: https://raw.githubusercontent.com/njjiang/factuality_bert/03c67193240a24806c9065acd757196681d941fe/glue_data/UDS_IH2/test.jsonl
    local: entailment/uds_ih2/test.jsonl
    sha256: 0ca04480d6a8ee9995c16df81293455f7576a90f173f393eb05db5c4259bcfb5
  - name: veridicality.tsv
    dest: assets/download/veridicality.tsv
    url: https://raw.githubusercontent.com/alexisjihyeross/verb_veridicality/981c35b0402083e0562e221d8078aa4ea88e327f/verb_veridicality_evaluation.tsv
    local: entailment/verb_veridicality/verb_veridicality_evaluation.tsv
    sha256: 7892195c8deb2353280d5ca1e95acf1fb6485bead61911a9b9e387b1213e494f
  - name: oewn.tar
    dest: assets/download/english-wordnet.zip
    url: https://github.com/globalwordnet/english-wordnet/archive/d94538ad0df3d7a4c77837bde6af69d7a6592c32.zip
    local: concepts/oewn
    members: src/yaml/noun.*.yaml
    sample: names/oewn
    sha256: db5aab319a799a8eb16872b84d38a697d489ebf2435f3350320a5d65bd2bdfa0
  - name: namenet.tar
    dest: assets/download/english-namenet.zip
    url: https://github.com/globalwordnet/english-namenet/archive/e799e1418ec060f079313d643d252233dca40da9.zip
    local: concepts/oewn_names
    members: data/curated/noun.*.yaml
    sample: names/namenet
    sha256: 7d8f41dc85f2f72b0b868b7d9daf6b5ef82abd616a3312b2320cf8407c34126c
  - name: ili.tsv
    dest: assets/download/ili.tsv
    url: https://raw.githubusercontent.com/globalwordnet/cili/dfc99e15e11e5b20e143f29386220d7b69805628/ili-map-pwn30.tab
    local: concepts/ili/ili-map-pwn30.tab.gz
    sample: names/ili.tsv
    sha256: 13b6741395a8bdf20e5a19686ffa49167653696d4f523db17a79dce3211a6627
  - name: popular.jsonl
    dest: assets/download/popular.jsonl
    url: https://raw.githubusercontent.com/tom-james-watson/wikitrivia/e394e4b06cc145d75d94bf3f5159f0e54a5fa8b7/public/items.json
    local: concepts/wikidata_popular/items.json.gz
    sample: names/popular.jsonl
    sha256: 6eec1229747e0189ca156fa1e66575250f3bc7ef16dcc90f57814902764d5424
  - name: codex-types.json
    dest: assets/download/codex-types.json
    url: https://raw.githubusercontent.com/tsafavi/codex/3132e426c2a6b643b70bad679905a3a6270be440/data/types/en/types.json
    local: concepts/wikidata_codex/types.json
    sample: names/codex-types.json
    sha256: 2934c3bac72fd9e7dc8a6452a84845e8fa232264aaa505c4b81cad2b0e7c5626
  - name: kgtk-labels.tsv
    dest: assets/download/kgtk-labels.tsv.gz
    url: https://raw.githubusercontent.com/usc-isi-i2/kgtk-notebooks/e654c8f2162169623cf0228e6efc1bd58276f8d5/datasets/arnold/labels.en.tsv.gz
    local: concepts/wikidata_kgtk/labels.en.tsv.gz
    sample: names/kgtk-labels.tsv
    sha256: 2ffbe052425444de37aeb03fe74e212e18b128ffe0de3fed2bc50641a7a520c5
  - name: kgtk-aliases.tsv
    dest: assets/download/kgtk-aliases.tsv.gz
    url: https://raw.githubusercontent.com/usc-isi-i2/kgtk-notebooks/e654c8f2162169623cf0228e6efc1bd58276f8d5/datasets/arnold/aliases.en.tsv.gz
    local: concepts/wikidata_kgtk/aliases.en.tsv.gz
    sample: names/kgtk-aliases.tsv
    sha256: 9fa249aa0557e53dfcb276d51c46ca54210c44b98434687edb47c1618949802b
  - name: kgtk-descriptions.tsv
    dest: assets/download/kgtk-descriptions.tsv.gz
    url: https://raw.githubusercontent.com/usc-isi-i2/kgtk-notebooks/e654c8f2162169623cf0228e6efc1bd58276f8d5/datasets/arnold/descriptions.en.tsv.gz
    local: concepts/wikidata_kgtk/descriptions.en.tsv.gz
    sample: names/kgtk-descriptions.tsv
    sha256: a1399cd0fc3ad431842909eacdbb78b65a3c5bfd10cdbad29042cf3f8d3be205
  - name: kgtk-types.tsv
    dest: assets/download/kgtk-types.tsv.gz
    url: https://raw.githubusercontent.com/usc-isi-i2/kgtk-notebooks/e654c8f2162169623cf0228e6efc1bd58276f8d5/datasets/arnold/derived.P31.tsv.gz
    local: concepts/wikidata_kgtk/derived.P31.tsv.gz
    sample: names/kgtk-types.tsv
    sha256: 1f4e5f79ceff68502a6ce19ab73ddae6342e05afb37b50ed9c06d6e92c3cf0c6
  - name: kgtk-parents.tsv
    dest: assets/download/kgtk-parents.tsv.gz
    url: https://raw.githubusercontent.com/usc-isi-i2/kgtk-notebooks/e654c8f2162169623cf0228e6efc1bd58276f8d5/datasets/arnold/derived.P279.tsv.gz
    local: concepts/wikidata_kgtk/derived.P279.tsv.gz
    sample: names/kgtk-parents.tsv
    sha256: d170120d5593e941c640295de35b5cbf62f49aaac137e3edd17affac33c5318e
  - name: kgtk-degrees.tsv
    dest: assets/download/kgtk-degrees.tsv.gz
    url: https://raw.githubusercontent.com/usc-isi-i2/kgtk-notebooks/e654c8f2162169623cf0228e6efc1bd58276f8d5/datasets/arnold/metadata.in_degree.tsv.gz
    local: concepts/wikidata_kgtk/metadata.in_degree.tsv.gz
    sample: names/kgtk-degrees.tsv
    sha256: a5b1dfa888b717d20b1159d090afd6d042f073af474b21faa6b0efbce9563e56
  - name: litwd-labels.tsv
    dest: assets/download/litwd-labels.tsv
    url: https://raw.githubusercontent.com/GenetAsefa/LiterallyWikidata/2159e0db86bb8913cb6750b9f80375a22e0da498/Datasets/Entities/entity_labels_en.txt
    local: concepts/wikidata_litwd/entity_labels_en.txt.gz
    sample: names/litwd-labels.tsv
    sha256: cd5bb7596ec350847170e8458bb8f15490b38e39c5902f97d1dd614b67b10f49
  - name: litwd-descriptions.tsv
    dest: assets/download/litwd-descriptions.tsv
    url: https://raw.githubusercontent.com/GenetAsefa/LiterallyWikidata/2159e0db86bb8913cb6750b9f80375a22e0da498/Datasets/Entities/entity_wikidata_descriptions_en.txt
    local: concepts/wikidata_litwd/entity_wikidata_descriptions_en.txt.gz
    sample: names/litwd-descriptions.tsv
    sha256: ba40d4ef7663be455dc84c73df6f2af8f29c1ac87ca85a63ddade86406c5b045
  - name: litwd-types.tsv
    dest: assets/download/litwd-types.tsv
    url: https://raw.githubusercontent.com/GenetAsefa/LiterallyWikidata/2159e0db86bb8913cb6750b9f80375a22e0da498/Datasets/Entities/entity_types.txt
    local: concepts/wikidata_litwd/entity_types.txt.gz
    sample: names/litwd-types.tsv
    sha256: ff057eebcd7491bd1b3bf78d8587d3bd7aba0122f500263a6d5cc69f0366b994
  - name: wsd.xml
    dest: assets/download/wsd.xml
    url: https://raw.githubusercontent.com/HSLCY/GlossBERT/64d282d5bae75064fc1a0b35fae8b250538411ec/Evaluation_Datasets/ALL/ALL.data.xml
    local: concepts/wsd/ALL.data.xml.gz
    sha256: 27a9da01b6d4a1e4dc7c76d15148a38eaa56cc0df371cae4416d04e541b6fe36
  - name: wsd.key
    dest: assets/download/wsd.key
    url: https://raw.githubusercontent.com/HSLCY/GlossBERT/64d282d5bae75064fc1a0b35fae8b250538411ec/Evaluation_Datasets/ALL/ALL.gold.key.txt
    local: concepts/wsd/ALL.gold.key.txt
    sha256: 0bf2ffc38f572587c72b59ea928da676423b99b5a54bd1a83eb4848b517d3170
  - name: sp10k-object.tsv
    dest: assets/download/sp10k-object.tsv
    url: https://raw.githubusercontent.com/HKUST-KnowComp/SP-10K/0017183faf54f8bb372704419940f286b728d650/data/dobj_annotation.txt
    local: concepts/sp10k/dobj_annotation.txt
    sha256: 025620c507c16f636abcec9cb198f5ced27d4c3a7485f8a38adcd8e7b6c385e2
  - name: sp10k-subject.tsv
    dest: assets/download/sp10k-subject.tsv
    url: https://raw.githubusercontent.com/HKUST-KnowComp/SP-10K/0017183faf54f8bb372704419940f286b728d650/data/nsubj_annotation.txt
    local: concepts/sp10k/nsubj_annotation.txt
    sha256: 9be438d3bd76f3ce39fc8b040732b7b64a2b19d927bc421c5085299c14351a74
  - name: conceptnet.tsv
    dest: assets/download/conceptnet-train.txt
    url: https://raw.githubusercontent.com/BinWang28/InductivE/28ac8f2799ee01b6fa8f8648e2e68cf09f929eb7/data/conceptnet-100k/train.txt
    local: commonsense/conceptnet/cn100k/train.txt.gz
    sha256: 8fd8b132482fa17837e74084c6d3e0c88c828999990cffe1cf036013de906c16
  - name: comve-train.source
    dest: assets/download/comve-train.source
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/eg/train.source
    local: commonsense/comve_mokge/train.source.gz
    sample: generation/comve-train.source
    sha256: 7759072066394013e9808f9b70989a7c75ef9129675e03c3e46df1e9f88b1d21
  - name: comve-train.target
    dest: assets/download/comve-train.target
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/eg/train.target
    local: commonsense/comve_mokge/train.target.gz
    sample: generation/comve-train.target
    sha256: 63aa9e5c4a79a36d7b7c9ac0ff014b113f35bd963c149a32f69118a6f2daa6bd
  - name: comve-val.source
    dest: assets/download/comve-val.source
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/eg/val.source
    local: commonsense/comve_mokge/val.source
    sample: generation/comve-test.source
    sha256: dc8ec684316fa9d9a21babe54ccf35f21ddd850eb712055c2c4100dbb2c8e823
  - name: comve-val.target
    dest: assets/download/comve-val.target
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/eg/val.target
    local: commonsense/comve_mokge/val.target
    sample: generation/comve-test.target
    sha256: a9c247198a5029d328f92851f1967d5f561c5863d0ca913392719ea02834bb7c
  - name: comve-test.source
    dest: assets/download/comve-test.source
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/eg/test.source
    local: commonsense/comve_mokge/test.source
    sample: generation/comve-test.source
    sha256: f85bd2889cb0f8384a47655e54a5ec036f6444e67e868d8e6e06de111d9ee6ba
  - name: comve-test.target
    dest: assets/download/comve-test.target
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/eg/test.target
    local: commonsense/comve_mokge/test.target
    sample: generation/comve-test.target
    sha256: e8aee7b1e250376929fe6072e4d5cc5a07ef733b567c6230562c5085cb530b91
  - name: anlg-val.source
    dest: assets/download/anlg-val.source
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/anlg/val.source
    local: commonsense/anlg_mokge/val.source
    sample: generation/anlg.source
    sha256: 36dad1ad61983336c8f000079eb5744d46255aa34755a7affb33e03ba1b331c8
  - name: anlg-val.target
    dest: assets/download/anlg-val.target
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/anlg/val.target
    local: commonsense/anlg_mokge/val.target
    sample: generation/anlg.target
    sha256: cfab7d3ddfed7bf485b1daea45e789d383b5cc77a02f31cbd42ec9ec58725f18
  - name: anlg-test.source
    dest: assets/download/anlg-test.source
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/anlg/test.source
    local: commonsense/anlg_mokge/test.source
    sample: generation/anlg.source
    sha256: 07bd95b1f0193dadce70668fd30f364b7e8a25f0e4a56a379b6dee7290a4be2d
  - name: anlg-test.target
    dest: assets/download/anlg-test.target
    url: https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a7fc5d5ae33e832d28d0cb3c5ffbb/data/anlg/test.target
    local: commonsense/anlg_mokge/test.target.gz
    sample: generation/anlg.target
    sha256: 1d504d66adacf458846b579b23a14759073f8177719a25053a87a47f2bfb575a
  - name: art-067.json
    dest: assets/download/art-067.json
    url: https://raw.githubusercontent.com/luukkonenr/natural-instructions-fi/26939267e1a0491880d64f3da59023f3e00cb7d0/tasks-with-low-qa-in-input/free-form/good_to_go/already_translated/chunk_15/task067_abductivenli_answer_generation.json
    local: commonsense/art_superni/task067_abductivenli_answer_generation.json.gz
    sample: generation/art-middles.json
    sha256: 8049441c8ffa32c192ba55e4af860c0f9b4b15e6c885b7c331d42edf892b7216
  - name: art-068.json
    dest: assets/download/art-068.json
    url: https://raw.githubusercontent.com/luukkonenr/natural-instructions-fi/26939267e1a0491880d64f3da59023f3e00cb7d0/tasks-with-low-qa-in-input/free-form/good_to_go/already_translated/chunk_20/task068_abductivenli_incorrect_answer_generation.json
    local: commonsense/art_superni/task068_abductivenli_incorrect_answer_generation.json.gz
    sample: generation/art-none.json
    sha256: ccc49168c4cf5c1b3635b34bbb8fb4a19d94d99a8682aa28c37e271ba35b9b3b
  - name: art-071.json
    dest: assets/download/art-071.json
    url: https://raw.githubusercontent.com/luukkonenr/natural-instructions-fi/26939267e1a0491880d64f3da59023f3e00cb7d0/tasks-with-low-qa-in-input/free-form/good_to_go/already_translated/chunk_18/task071_abductivenli_answer_generation.json
    local: commonsense/art_superni/task071_abductivenli_answer_generation.json.gz
    sample: generation/art-none.json
    sha256: de54bc7e9104bc47bfb5557ec4117c91d3440a25faf406e473131aebefee5f8e
  - name: art-072.json
    dest: assets/download/art-072.json
    url: https://raw.githubusercontent.com/luukkonenr/natural-instructions-fi/26939267e1a0491880d64f3da59023f3e00cb7d0/tasks-with-low-qa-in-input/free-form/good_to_go/already_translated/chunk_21/task072_abductivenli_answer_generation.json
    local: commonsense/art_superni/task072_abductivenli_answer_generation.json.gz
    sample: generation/art-none.json
    sha256: 4a51c2fec210301080fb9835bae3a0d9fe852a8bb1bc254147ace4223cf78a7e
  - name: conceptnet-valid.tsv
    dest: assets/download/conceptnet-valid.tsv
    url: https://raw.githubusercontent.com/BinWang28/InductivE/28ac8f2799ee01b6fa8f8648e2e68cf09f929eb7/data/conceptnet-100k/valid.txt
    local: commonsense/conceptnet/cn100k/valid.txt
    sample: conceptnet.tsv
    sha256: 109a14c6e165cc523255afa551890f8ea9f809b04c431098e550fa0a82b05ff5
  - name: conceptnet-test.tsv
    dest: assets/download/conceptnet-test.tsv
    url: https://raw.githubusercontent.com/BinWang28/InductivE/28ac8f2799ee01b6fa8f8648e2e68cf09f929eb7/data/conceptnet-100k/test.txt
    local: commonsense/conceptnet/cn100k/test.txt
    sample: conceptnet.tsv
    sha256: 78a042e181118c46f678253cf1243ae190fd2a3511b01671a8b9bc049194bb67
  - name: twc-train.tsv
    dest: assets/download/twc-train.tsv
    url: https://raw.githubusercontent.com/IBM/commonsense-rl/fbbe4fa4a21865095783845fce2f0c4f4346e40f/games/twc/easy/train/conceptnet_subgraph.txt
    local: commonsense/conceptnet/twc/train_conceptnet_subgraph.txt.gz
    sample: generation/twc.tsv
    sha256: 533e148d7592c53e8e68490c0d0189aaf65b98e5aab7b8010daef5e185a48968
  - name: twc-valid.tsv
    dest: assets/download/twc-valid.tsv
    url: https://raw.githubusercontent.com/IBM/commonsense-rl/fbbe4fa4a21865095783845fce2f0c4f4346e40f/games/twc/easy/valid/conceptnet_subgraph.txt
    local: commonsense/conceptnet/twc/valid_conceptnet_subgraph.txt.gz
    sample: generation/twc.tsv
    sha256: 30731b260587e0a219fd010d4632b59e294c3b0c4155fca07fa02c807a3629cc
  - name: storyendgen.txt
    dest: assets/download/storyendgen.txt
    url: https://raw.githubusercontent.com/JianGuanTHU/StoryEndGen/bc7e7be18ab1b4adce735eb88a17cf7840bd411f/data/triples_shrink.txt
    local: commonsense/conceptnet/storyendgen/triples_shrink.txt
    sample: generation/storyendgen.txt
    sha256: 23a746f9d307c28319f2403ffbb7c4e048f22caf7b04bc4c6de50799e7d55520
  - name: cn15k-val.tsv
    dest: assets/download/cn15k-val.tsv
    url: https://raw.githubusercontent.com/MouYongli/UKGE-FL/61d04a23c9c5be19fb6d97e34fd01dad6f96c00b/data/cn15k/val.tsv
    local: commonsense/conceptnet/cn15k/val.tsv.gz
    sample: generation/cn15k.tsv
    sha256: a2852dea79f1c6272bc728cb45ba0166e0454e1f45b51c6cc41a5effb7b81fcd
  - name: cn15k-test.tsv
    dest: assets/download/cn15k-test.tsv
    url: https://raw.githubusercontent.com/MouYongli/UKGE-FL/61d04a23c9c5be19fb6d97e34fd01dad6f96c00b/data/cn15k/test.tsv
    local: commonsense/conceptnet/cn15k/test.tsv.gz
    sample: generation/cn15k.tsv
    sha256: a8c5e6e757b442b4f60ffee590a952ec3596c68663280971276ed0098a430aa3
  - name: cn15k-entities.csv
    dest: assets/download/cn15k-entities.csv
    url: https://raw.githubusercontent.com/MouYongli/UKGE-FL/61d04a23c9c5be19fb6d97e34fd01dad6f96c00b/data/cn15k/entity_id.csv
    local: commonsense/conceptnet/cn15k/entity_id.csv
    sample: generation/cn15k-entities.csv
    sha256: 2b76175033ed991f8081960cff97e71bbbf8b7a29b641726d9c5cfcd1522070a
  - name: cn15k-relations.csv
    dest: assets/download/cn15k-relations.csv
    url: https://raw.githubusercontent.com/MouYongli/UKGE-FL/61d04a23c9c5be19fb6d97e34fd01dad6f96c00b/data/cn15k/relation_id.csv
    local: commonsense/conceptnet/cn15k/relation_id.csv
    sample: generation/cn15k-relations.csv
    sha256: e37fead2ef9ab0d4676d0ebae570af621836a9e880730aaefe2bc3d608465b37
  - name: atomic.tsv
    dest: assets/download/atomic-train.tsv
    url: https://raw.githubusercontent.com/puraminy/mt5-comet/54fee5ead7157c378ef3c97cabaf7685b6cee905/comet/train/atomic/train_all_rels.tsv
    local: entailment/atomic/train_sample.tsv.gz
    sha256: 8b05d9123c22c6739389992fc8020b901e4af30e861b32eec8ed36b0ba019c3e
  - name: abstract-train.tsv
    dest: assets/download/abstract-train.tsv
    url: https://raw.githubusercontent.com/HKUST-KnowComp/atomic-conceptualization/9895fee86bd4cc7c9066898705616f882028e641/discriminator/gen/stage2_all.nl/trn.tsv
    local: entailment/abstract_atomic/concepts_trn.tsv.gz
    sha256: 27b9f737b5cf17258e910fa9c3727aa91f5856c1c580b01a31ddaca8a3cca57b
  - name: abstract-test.tsv
    dest: assets/download/abstract-test.tsv
    url: https://raw.githubusercontent.com/HKUST-KnowComp/atomic-conceptualization/9895fee86bd4cc7c9066898705616f882028e641/discriminator/gen/stage2_all.nl/tst.tsv
    local: entailment/abstract_atomic/concepts_tst.tsv
    sha256: 8f3412e0575c52b7b1f9a4a47724813dff52255e80c10a0b39d018f4b34b0851
  - name: stories.json
    dest: assets/download/stories.json
    url: https://raw.githubusercontent.com/RimiChen/2017_StoryCloze/d7258def358b920faf28eedc3a032c4f4f26bbfd/Dataset/trainingSet/training_4.json
    local: commonsense/rocstories/training_4.json.gz
    sha256: 4c712141a443da3ad72890af22ea10f8fb6a715135f9b9c3d7aa9f24ee3ea175
  - name: levy-holt-dev.tsv
    dest: assets/download/levy-holt-dev.tsv
    url: https://raw.githubusercontent.com/mjhosseini/entgraph_eval/e5652b3faab2a41b1abfb4bff441b69e31925756/LevyHoltDS/dev/dev_s.txt
    local: entailment/levy_holt/dev_s.txt
    sha256: d8f0d9abe0be13b99d61a2f4ae92e7fec4cccffb3db87ca5ceb340c7abf916dd
  - name: levy-holt-test.tsv
    dest: assets/download/levy-holt-test.tsv
    url: https://raw.githubusercontent.com/mjhosseini/entgraph_eval/e5652b3faab2a41b1abfb4bff441b69e31925756/LevyHoltDS/test/test_s.txt
    local: entailment/levy_holt/test_s.txt
    sha256: 7c32a190468570a3fc4289b65ca9ccb581611b779316ca9168dde1e8fa13469d
  - name: levy-holt-directional-dev.tsv
    dest: assets/download/levy-holt-directional-dev.tsv
    url: https://raw.githubusercontent.com/mjhosseini/entgraph_eval/e5652b3faab2a41b1abfb4bff441b69e31925756/LevyHoltDS/dev_dir/dev_dir_s.txt
    local: entailment/levy_holt/dev_dir_s.txt
    sha256: c36ceb6aba81d73da8ab43d6136bb4b3d22ed19bb05d220b851d9c325f288d60
  - name: levy-holt-directional-test.tsv
    dest: assets/download/levy-holt-directional-test.tsv
    url: https://raw.githubusercontent.com/mjhosseini/entgraph_eval/e5652b3faab2a41b1abfb4bff441b69e31925756/LevyHoltDS/test_dir/test_dir_s.txt
    local: entailment/levy_holt/test_dir_s.txt
    sha256: 216161651ced8003a81eb37f769964384bba2d34226d86c0d1e4ad67356cf3e3
  - name: sherliic-train.tsv
    dest: assets/download/sherliic-train.tsv
    url: https://raw.githubusercontent.com/Teddy-Li/LM-DirctionalInference/0cac5b1c28f6c65c7bef71c18d1aa9b386f3b390/datasets/data_en_sherliic/orig/train.txt
    local: entailment/sherliic/train.txt
    sha256: 1c89c5d96538d3e16dfbf1067ca2a8f845c4b6380c56543237a81c7a1cf91648
  - name: sherliic-dev.tsv
    dest: assets/download/sherliic-dev.tsv
    url: https://raw.githubusercontent.com/Teddy-Li/LM-DirctionalInference/0cac5b1c28f6c65c7bef71c18d1aa9b386f3b390/datasets/data_en_sherliic/orig/dev.txt
    local: entailment/sherliic/dev.txt
    sha256: e89af1dba4d7e41e5c12df9d56f7620ac22c25ce50733e4fdd70879aca1316b6
  - name: sherliic-test.tsv
    dest: assets/download/sherliic-test.tsv
    url: https://raw.githubusercontent.com/Teddy-Li/LM-DirctionalInference/0cac5b1c28f6c65c7bef71c18d1aa9b386f3b390/datasets/data_en_sherliic/orig/test.txt
    local: entailment/sherliic/test.txt
    sha256: b7d2404607157f6c6ab5c354f7f35a0f160cf92ee212dda7d291e1ea0cad0ced
  - name: med.tsv
    dest: assets/download/MED.tsv
    url: https://raw.githubusercontent.com/verypluming/MED/860ba36ce95ecba9f1ebe348d3d8cf1b3cba435a/MED.tsv
    local: entailment/med/MED.tsv
    sha256: 644d4ffc16fffabb42ab3b7b087074794cefe4c434c7f852b998f209f295d74a
  - name: sick.tsv
    dest: assets/download/SICK_test_annotated.txt
    url: https://raw.githubusercontent.com/brmson/dataset-sts/e1d3375f5b3bc24f21aa4e46f96eb379e9fc1081/data/sts/sick2014/SICK_test_annotated.txt
    local: entailment/sick/SICK_test_annotated.txt
    sha256: 2b8aa806658d6fc23c6824c83776c2d4fee7556000817b5ec0f982861413b7d0
  - name: cskb.csv
    dest: assets/download/cskb.csv
    url: https://raw.githubusercontent.com/HKUST-KnowComp/CSKB-Population/2dfb51b65214b1acc9fdb61b1e67b5330e55477e/data/evaluation_set.csv
    local: entailment/cskb_population/evaluation_set.csv.gz
    sha256: 5a5d810dda51f898a0f3e7983af0aa13fd38da4a13a6ec1d7c30067ceb5a09b8
  - name: kotlerman2010.tsv
    dest: assets/download/kotlerman2010.tsv
    url: https://raw.githubusercontent.com/stephenroller/emnlp2016/520232d295836a53b7129e1a0b5759fd4c5ed6a6/data/binary/kotlerman2010.tsv
    local: concepts/hypernymy/kotlerman2010.tsv
    sample: word-pairs.tsv
    sha256: d7e439a502e1b3a42592a4a7fb052a1fecd2c2665872a4442259a4c5b5c7a0e4
  - name: leds.tsv
    dest: assets/download/leds.tsv
    url: https://raw.githubusercontent.com/facebookresearch/hypernymysuite/6891e0eb14edc1abcaa613cadd44a41f5811fae4/data/leds.tsv
    local: concepts/hypernymy/leds.tsv
    sample: word-pairs.tsv
    sha256: aadbfd66301d6c50a8bd0408f874be27f3adc9675ab18a2ea7b2ac7a65fbbaa1
  - name: wbless.tsv
    dest: assets/download/wbless.tsv
    url: https://raw.githubusercontent.com/facebookresearch/hypernymysuite/6891e0eb14edc1abcaa613cadd44a41f5811fae4/data/wbless.tsv
    local: concepts/hypernymy/wbless.tsv
    sample: word-pairs.tsv
    sha256: 24a3d202fb05883c93ec214982b697569325e372791819568c6f8ad125d1aa76
  - name: evalution.tsv
    dest: assets/download/evalution.tsv
    url: https://raw.githubusercontent.com/facebookresearch/hypernymysuite/6891e0eb14edc1abcaa613cadd44a41f5811fae4/data/eval.tsv
    local: concepts/hypernymy/eval.tsv
    sample: word-pairs.tsv
    sha256: 2ef2cbdbb7e6afee2c2c4604116f7ab33944cc8ced1f636f6ee50470810ad163
  - name: bless.tsv
    dest: assets/download/bless.tsv
    url: https://raw.githubusercontent.com/facebookresearch/hypernymysuite/6891e0eb14edc1abcaa613cadd44a41f5811fae4/data/bless.tsv
    local: concepts/hypernymy/bless.tsv
    sample: word-pairs.tsv
    sha256: bfe8f66540fb08b46e42ea690d49aa8c57c979fa9c9eb6900f1484cfc2b4fdb8

workflows:
  all: [assets, convert, silver, reparse, transformer, teach, prompt, splits, train, taxonomy, embed, senses, extract, aggregate, word-relations, usual-concepts, propose, check, graph, teach-pairs, scorer, evaluate, compare, plot, hypernyms, mix-hypernyms, evaluate-hypernyms, synthetic, knowledge, compress, variants, adapt, evaluate-generation, package]
  # The part of `all` that `smoke` leaves out where torch is not installed.
  learn-hypernyms: [hypernyms, mix-hypernyms, evaluate-hypernyms, synthetic]
  # The part that `smoke` always leaves out, since it needs the base model.
  learn-generation: [knowledge, compress, variants, adapt, evaluate-generation]

commands:
  - name: assets
    help: Gather and verify the inputs, and sample the corpus
    no_skip: true  # its inputs lie outside the project
    script:
      - python -m hicon_spacy workflow assets ${vars.count_words} -o work/assets --corpus "${vars.corpus}" --wordnet "${vars.wordnet}" --semcor "${vars.semcor}" --framenet "${vars.framenet}" --news "${vars.news}" --samples ${vars.samples}
    deps: [project.yml, hicon_spacy/training/assets.py, hicon_spacy/training/corpus.py]
    outputs:
      - work/assets

  - name: convert
    help: Join PropBank's roles to the treebank's words, and add the teacher's syntax
    script:
      - python -m hicon_spacy workflow rolesets work/assets/frames.tar work/assets/wordnet.tar -o work/rolesets.json
      - python -m hicon_spacy workflow convert work/assets/train.conllu work/assets/propbank.tar work/rolesets.json -o work/gold/train.spacy --teacher "${vars.teacher}"
      - python -m hicon_spacy workflow convert work/assets/dev.conllu work/assets/propbank.tar work/rolesets.json -o work/gold/dev.spacy --teacher "${vars.teacher}"
    deps:
      - work/assets/train.conllu
      - work/assets/dev.conllu
      - work/assets/propbank.tar
      - work/assets/frames.tar
      - work/assets/wordnet.tar
      - hicon_spacy/training/examples/propbank.py
      - hicon_spacy/training/examples/rolesets.py
    outputs: [work/rolesets.json, work/gold/train.spacy, work/gold/dev.spacy]

  - name: silver
    help: Label the start of the corpus sample with the teacher
    script:
      - python -m hicon_spacy workflow silver work/assets/corpus.jsonl "${vars.teacher}" ${vars.silver_words} -o work/silver --workers ${vars.workers}
    deps: [work/assets/corpus.jsonl, hicon_spacy/training/examples/silver.py, hicon_spacy/training/examples/rare.py]
    outputs: [work/silver]

  - name: reparse
    help: Add the parses of small pipelines, so that the heads learn to live with errors
    script:
      - python -m hicon_spacy workflow reparse work/gold/train.spacy "${vars.hosts}" -o work/reparsed/gold
      - python -m hicon_spacy workflow reparse work/silver "${vars.hosts}" -o work/reparsed/silver --workers ${vars.workers}
    deps: [work/gold/train.spacy, work/silver, hicon_spacy/training/examples/reparse.py]
    outputs: [work/reparsed]

  - name: transformer
    help: Train the transformer configuration on the gold roles
    script:
      - python -m spacy train "${vars.transformer_config}" -o work/transformer --paths.train work/reparsed/gold --paths.dev work/gold/dev.spacy --paths.rolesets work/rolesets.json --paths.encoder "${vars.encoder}" --paths.warm_start "${vars.warm_start}" --training.max_steps ${vars.transformer_steps} --training.batcher.size ${vars.transformer_batch_words}
    deps: ["${vars.transformer_config}", work/reparsed/gold, work/gold/dev.spacy, work/rolesets.json]
    outputs: [work/transformer/model-last]

  - name: teach
    help: Label the teacher's parses of the corpus with the transformer's roles
    script:
      - python -m hicon_spacy workflow teach work/transformer/model-last work/reparsed/silver -o work/taught --workers ${vars.workers}
    deps: [work/transformer/model-last, work/reparsed/silver, hicon_spacy/training/examples/teach.py]
    outputs: [work/taught]

  - name: prompt
    help: Have a language model split complex sentences of the corpus sample
    script:
      - python -m hicon_spacy workflow model-splits work/assets/corpus.jsonl "${vars.language_model}" -o work/model_splits.jsonl --sentences ${vars.prompted_sentences}
    deps: [work/assets/corpus.jsonl, hicon_spacy/training/splits/language_model.py]
    outputs: [work/model_splits.jsonl]

  - name: splits
    help: Filter the public splits and the language model's into examples
    script:
      - python -m hicon_spacy workflow splits -o work/splits.spacy --wikisplit work/assets/wikisplit-tune.tsv --wikisplit work/assets/wikisplit-validation.tsv --desse work/assets/desse-train.complex work/assets/desse-train.simple --minwiki work/assets/minwiki-train.complex work/assets/minwiki-train.simple --language-model work/model_splits.jsonl
    deps: [work/assets, work/model_splits.jsonl, hicon_spacy/training/splits/filtering.py, hicon_spacy/training/splits/alignment.py]
    outputs: [work/splits.spacy, work/splits.json]

  - name: train
    help: Train the network
    script:
      - python -m spacy train configs/network.cfg -o work/parts/network --paths.train work/reparsed/gold --paths.silver work/taught --paths.splits work/splits.spacy --paths.dev work/gold/dev.spacy --paths.rolesets work/rolesets.json --paths.warm_start "${vars.warm_start}" --training.max_steps ${vars.steps} --training.batcher.size ${vars.batch_words}
    deps:
      - configs/network.cfg
      - work/reparsed/gold
      - work/gold/dev.spacy
      - work/taught
      - work/splits.spacy
      - work/rolesets.json
      - hicon_spacy/network/candidates.py
      - hicon_spacy/network/encoder.py
      - hicon_spacy/network/options.py
      - hicon_spacy/network/pairs.py
      - hicon_spacy/reading/clauses/teacher.py
      - hicon_spacy/training/network.py
      - hicon_spacy/training/variants.py
      - hicon_spacy/training/warm_start.py
    outputs: [work/parts/network/model-last]

  - name: taxonomy
    help: Make the tree of concepts, from WordNet, Open English WordNet and Wikidata
    script:
      - python -m hicon_spacy workflow taxonomy work/assets "${vars.labels}" -o work/parts/taxonomy.bin
    deps:
      - work/assets
      - "${vars.labels}/classes.tsv"
      - "${vars.labels}/links.tsv"
      - "${vars.labels}/senses.tsv"
      - hicon_spacy/concepts/wikidata/joining.py
      - hicon_spacy/concepts/wordnet_tree.py
      - hicon_spacy/training/taxonomy/name_chances.py
      - hicon_spacy/training/taxonomy/oewn.py
      - hicon_spacy/training/taxonomy/wikidata_slice.py
    outputs: [work/parts/taxonomy.bin]

  - name: embed
    help: Have a sentence encoder read common words and WordNet's glosses
    script:
      - python -m hicon_spacy workflow embed work/assets/corpus.jsonl work/assets/wordnet.tar -o work/meanings.bin --model "${vars.sentence_encoder}"
    deps: [work/assets/corpus.jsonl, work/assets/wordnet.tar, hicon_spacy/training/senses/meanings.py, hicon_spacy/training/sentence_encoder.py]
    outputs: [work/meanings.bin]

  - name: senses
    help: Train the sense model on the network's frozen encoder
    script:
      - python -m hicon_spacy workflow senses work/assets "${vars.labels}/senses.tsv" work/parts/network/model-last work/parts/taxonomy.bin work/meanings.bin -o work/parts
    deps:
      - work/assets/semcor.tar
      - "${vars.labels}/senses.tsv"
      - work/parts/network/model-last
      - work/parts/taxonomy.bin
      - work/meanings.bin
      - hicon_spacy/concepts/senses.py
      - hicon_spacy/training/senses/learning.py
      - hicon_spacy/training/senses/examples.py
    outputs: [work/parts/senses.bin, work/parts/sense_encoder.bin]

  - name: extract
    help: Read the events of the corpus sample, and of the rest, into shards
    script:
      - python -m hicon_spacy workflow extract work/assets/corpus.jsonl work/parts/network/model-last work/parts/taxonomy.bin -o work/events --workers ${vars.workers}
      - python -m hicon_spacy workflow extract work/assets/corpus_rest.jsonl work/parts/network/model-last work/parts/taxonomy.bin -o work/more_events --workers ${vars.workers}
    deps:
      - work/assets/corpus.jsonl
      - work/assets/corpus_rest.jsonl
      - work/parts/network/model-last
      - work/parts/taxonomy.bin
      - hicon_spacy/building/events.py
      - hicon_spacy/concepts/matching.py
      - hicon_spacy/graph/shards.py
      - hicon_spacy/reading/events.py
      - hicon_spacy/reading/status/cues.py
      - hicon_spacy/reading/fillers.py
      - hicon_spacy/reading/frames.py
      - hicon_spacy/reading/status/reader.py
    outputs: [work/events, work/more_events]

  - name: aggregate
    help: Count the concepts that fill each verb and role
    script:
      - python -m hicon_spacy workflow aggregate work/events work/parts/taxonomy.bin work/assets/wordnet.tar work/assets/verbnet.tar -o work/parts/counts.bin
    deps: [work/events, work/parts/taxonomy.bin, hicon_spacy/graph/counts.py, hicon_spacy/graph/verb_classes.py, hicon_spacy/concepts/fits.py]
    outputs: [work/parts/counts.bin]

  - name: word-relations
    help: Weigh WordNet's relations between verbs, adjectives and adverbs
    script:
      - python -m hicon_spacy workflow word-relations work/assets/wordnet.tar -o work/parts/word_relations.bin
    deps: [work/assets/wordnet.tar, hicon_spacy/training/graph/word_relations.py]
    outputs: [work/parts/word_relations.bin]

  - name: usual-concepts
    help: Count what people call the things and events that each word names
    script:
      - python -m hicon_spacy workflow usual-concepts work/parts/network/model-last work/assets/abstract-train.tsv -o work/parts/usual_concepts.bin
    deps: [work/assets/abstract-train.tsv, work/parts/network/model-last]
    outputs: [work/parts/usual_concepts.bin]

  - name: propose
    help: Find typed nodes, and candidate edges from inclusion, the sources and the suggestions
    script:
      - python -m hicon_spacy workflow propose work/parts work/assets "${vars.labels}" work/events work/more_events -o work/proposal.bin --least-count ${vars.least_count}
    deps:
      - work/events
      - work/more_events
      - work/parts/network/model-last
      - work/parts/taxonomy.bin
      - work/parts/senses.bin
      - work/parts/counts.bin
      - work/assets
      - "${vars.labels}/suggestions.tsv"
      - "${vars.labels}/verdicts.tsv"
      - hicon_spacy/graph/aggregate.py
      - hicon_spacy/graph/candidates.py
      - hicon_spacy/graph/chains.py
      - hicon_spacy/graph/distribution.py
      - hicon_spacy/graph/inclusion.py
      - hicon_spacy/graph/nodes.py
      - hicon_spacy/graph/sources/commonsense.py
      - hicon_spacy/graph/sources/framenet.py
      - hicon_spacy/graph/sources/verbnet.py
      - hicon_spacy/graph/sources/wordnet.py
    outputs: [work/proposal.bin]

  - name: check
    help: Have an NLI model judge the commonest candidates in both directions
    script:
      - python -m hicon_spacy workflow check work/proposal.bin "${vars.labels}" ${vars.checked_edges} work/nli.sqlite -o work/checks.json --model "${vars.nli}"
    deps: [work/proposal.bin]
    outputs: [work/checks.json]

  - name: graph
    help: Score the candidates against labelled ones, and keep the good
    script:
      - python -m hicon_spacy workflow graph work/proposal.bin work/checks.json "${vars.labels}" -o work/parts/graph.bin --report work/graph.json
    deps:
      - work/proposal.bin
      - work/checks.json
      - "${vars.labels}/verdicts.tsv"
      - "${vars.labels}/labels.tsv"
      - hicon_spacy/graph/calibration.py
      - hicon_spacy/graph/regression.py
      - hicon_spacy/training/graph/building.py
    outputs: [work/parts/graph.bin, work/graph.json]

  - name: teach-pairs
    help: Count the corpus's two-place predicates, and have the NLI teacher judge pairs of them
    script:
      - python -m hicon_spacy workflow teach-pairs work/assets/corpus.jsonl work/parts/network/model-last work/meanings.bin --model "${vars.nli}" --cache work/nli.sqlite -o work/taught_pairs.json
    deps: [work/assets/corpus.jsonl, work/parts/network/model-last, work/meanings.bin]
    outputs: [work/taught_pairs.json]

  - name: scorer
    help: Train the directional scorer
    script:
      - python -m hicon_spacy workflow scorer work/assets "${vars.labels}" work/parts/network/model-last work/meanings.bin work/taught_pairs.json work/parts/graph.bin work/parts/word_relations.bin -o work/parts/scorer.bin
    deps: ["${vars.labels}/predicates.tsv", "${vars.labels}/verdicts.tsv", work/taught_pairs.json, work/parts/graph.bin, work/parts/word_relations.bin]
    outputs: [work/parts/scorer.bin]

  - name: evaluate
    help: Measure the pipeline that the parts make
    script:
      - python -m hicon_spacy workflow package work/parts -o work/candidate
      - python -m hicon_spacy workflow evaluate work/candidate/pipeline work/assets "${vars.labels}" -o work/metrics.json --teacher "${vars.teacher}" --peers "${vars.peers}" --transformer work/transformer/model-last --shards work/events
    no_skip: true  # it uses work/parts, work/transformer and work/events if they exist
    deps: [work/assets]
    outputs: [work/candidate, work/metrics.json]

  - name: compare
    help: Score inclusion alone and the NLI teacher on the pair benchmarks
    script:
      - python -m hicon_spacy workflow compare work/candidate/pipeline work/assets work/events work/more_events work/nli.sqlite -o work/peers.json --nli "${vars.nli}"
    deps: [work/candidate, work/events, work/more_events]
    outputs: [work/peers.json]

  - name: plot
    help: Draw the levels of the chosen concepts against λ
    script:
      - python -m hicon_spacy workflow plot work/metrics.json -o docs/levels.svg
    deps: [work/metrics.json]
    outputs: [docs/levels.svg]

  - name: hypernyms
    help: Learn hypernyms from the whole corpus, as a user would
    script:
      - python -m hicon_spacy hypernyms train ${vars.hypernym_texts} -o work/hypernyms --most-words ${vars.hypernym_words} --no-names --model work/candidate/pipeline --n-process ${vars.workers}
    deps: [work/assets, work/candidate/pipeline]
    outputs: [work/hypernyms/hypernyms.bin]

  - name: mix-hypernyms
    help: Fit the weights that join the evidence of hypernymy, on words that are in no benchmark
    script:
      - python -m hicon_spacy workflow mix-hypernyms work/hypernyms work/candidate/pipeline work/assets -o work/parts/hypernyms.bin
    deps: [work/hypernyms/hypernyms.bin, work/candidate/pipeline, work/assets]
    outputs: [work/parts/hypernyms.bin]

  - name: evaluate-hypernyms
    help: Score word pairs and placed nouns, beside baselines and the other objectives of FDS
    script:
      - python -m hicon_spacy workflow evaluate-hypernyms work/parts/hypernyms.bin work/hypernyms work/candidate/pipeline work/assets ${vars.hypernym_words} -o work/hypernyms.json
    deps: [work/parts/hypernyms.bin, work/assets]
    outputs: [work/hypernyms.json]

  - name: synthetic
    help: Train FDS on made-up hierarchies, and write the tables and the plot
    script:
      - python -m hicon_spacy workflow synthetic -o work/synthetic.md --plot docs/synthetic.svg --seeds ${vars.synthetic_seeds} --steps ${vars.synthetic_steps} --workers ${vars.workers}
    deps: [hicon_spacy/hypernymy/fds.py, hicon_spacy/evaluation/hypernymy/synthetic.py]
    outputs: [work/synthetic.md, docs/synthetic.svg]

  - name: knowledge
    help: Merge and clean ConceptNet
    script:
      - python -m hicon_spacy workflow knowledge work/assets work/candidate/pipeline "${vars.base}" -o work/generation/knowledge.bin
    deps: [work/assets, hicon_spacy/training/generation/conceptnet.py, hicon_spacy/training/generation/plausibility.py]
    outputs: [work/generation/knowledge.bin]

  - name: compress
    help: Train and score both compressors, and write the generator's prompts
    script:
      - python -m hicon_spacy workflow compress work/assets work/generation work/candidate/pipeline configs/generation.cfg ${vars.budget} -o work/compression.json
    deps: [work/generation/knowledge.bin, configs/generation.cfg, hicon_spacy/generation/subgraph.py, hicon_spacy/generation/verbalising.py]
    outputs: [work/compression.json]

  - name: variants
    help: Train and score the generator with no graph, the whole subgraph and each compressor
    script:
      - python -m hicon_spacy workflow variants work/assets work/generation "${vars.base}" configs/generation.cfg ${vars.budget} -o work/variants.json
    deps: [work/compression.json]
    outputs: [work/variants.json]

  - name: adapt
    help: Train the generator longer, with the better compressor
    script:
      - python -m hicon_spacy workflow adapt work/assets work/generation "${vars.base}" configs/generation.cfg ${vars.budget} -o work/parts/generation
    deps: [work/compression.json]
    outputs: [work/parts/generation]

  - name: evaluate-generation
    help: Score and time `explain` and `abduce` on the whole test sets
    script:
      - python -m hicon_spacy workflow evaluate-generation work/assets work/candidate/pipeline "${vars.base}" work/parts/generation -o work/generation.json
    deps: [work/parts/generation]
    outputs: [work/generation.json]

  - name: package
    help: Write en_hicon/, keeping any part that was not rebuilt
    script:
      - python -m hicon_spacy workflow package work/parts -o en_hicon
    deps: [work/parts, hicon_spacy/training/assemble.py]
    outputs: [en_hicon/__init__.py, en_hicon/generation, en_hicon/hypernyms.bin, en_hicon/pipeline]

  - name: transfer
    help: Fine-tune a small encoder on three tasks, with and without the graph's data
    script:
      - python -m hicon_spacy workflow transfer work/assets "${vars.transfer_encoder}" -o work/transfer
    deps: [work/assets, en_hicon/pipeline]
    outputs: [work/transfer/report.json]

  - name: evaluate-search
    help: Compare search with BM25 and a sentence encoder on Reuters, and time it on 1M sentences
    script:
      - python -m hicon_spacy workflow evaluate-search assets/search_queries.tsv assets/search_labels.tsv -o work/search --corpus "${vars.reuters}" --encoder "${vars.search_peer}"
    deps: [assets/search_queries.tsv, assets/search_labels.tsv, en_hicon/pipeline]
    outputs: [work/search/report.json]

  - name: benchmark
    help: Measure speed and memory beside the peers, on an idle machine
    no_skip: true
    script:
      - python -m hicon_spacy workflow benchmark work/assets -o work/speed.json --peer "${vars.speed_peer}" --nli "${vars.speed_nli}" --speeches "${vars.speeches}" --python "${vars.speed_python}"
    deps: [work/assets, en_hicon/pipeline]
    outputs: [work/speed.json]

  - name: smoke
    help: Run `all` on the samples in assets/smoke, with no download
    no_skip: true
    script:
      - python -m hicon_spacy workflow smoke -o work/smoke
    deps: [project.yml, assets/smoke, configs, en_hicon/pipeline]
    outputs: [work/smoke/en_hicon/pipeline, work/smoke/work/metrics.json]
