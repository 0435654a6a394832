title: en_hicon
description: Builds the en_hicon pipeline. docs/training.md explains the steps and settings.

vars:
  corpus: none  # a folder of text; none means $HICON_ASSETS/corpus
  samples: none
  wordnet: wordnet  # an NLTK corpus, by name or path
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
  prompted_sentences: 100
  silver_words: 1000000
  steps: 12000
  batch_words: 2000
  count_words: 12000000
  least_count: 10
  workers: 2
  # What `spacy project run smoke` changes.
  smoke:
    corpus: assets/smoke/corpus
    samples: assets/smoke
    wordnet: assets/smoke/wordnet
    news: assets/smoke/news
    teacher: en_hicon
    warm_start: "null"
    hosts: en_hicon
    peers: none
    labels: assets/smoke
    transformer_config: configs/network.cfg  # needs no torch
    transformer_steps: 150
    transformer_batch_words: 200
    prompted_sentences: 0
    steps: 250
    batch_words: 200
    least_count: 2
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

workflows:
  all: [assets, convert, silver, reparse, transformer, teach, prompt, splits, train, taxonomy, extract, aggregate, propose, graph, evaluate, package]

commands:
  - name: assets
    help: Gather and verify the inputs, and sample the corpus
    no_skip: true  # its inputs lie outside the project
    script:
      - python -m hicon_spacy workflow assets ${vars.count_words} -o work/assets --corpus "${vars.corpus}" --wordnet "${vars.wordnet}" --news "${vars.news}" --samples ${vars.samples}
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
      - hicon_spacy/training/propbank.py
      - hicon_spacy/training/rolesets.py
    outputs: [work/rolesets.json, work/gold/train.spacy, work/gold/dev.spacy]

  - name: silver
    help: Label the start of the corpus sample with the teacher
    script:
      - python -m hicon_spacy workflow silver work/assets/corpus.jsonl "${vars.teacher}" ${vars.silver_words} -o work/silver --workers ${vars.workers}
    deps: [work/assets/corpus.jsonl, hicon_spacy/training/silver.py, hicon_spacy/training/rare.py]
    outputs: [work/silver]

  - name: reparse
    help: Add the parses of small pipelines, so that the heads learn to live with errors
    script:
      - python -m hicon_spacy workflow reparse work/gold/train.spacy "${vars.hosts}" -o work/reparsed/gold
      - python -m hicon_spacy workflow reparse work/silver "${vars.hosts}" -o work/reparsed/silver --workers ${vars.workers}
    deps: [work/gold/train.spacy, work/silver, hicon_spacy/training/reparse.py]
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
    deps: [work/transformer/model-last, work/reparsed/silver, hicon_spacy/training/teach.py]
    outputs: [work/taught]

  - name: prompt
    help: Have a language model split complex sentences of the corpus sample
    script:
      - python -m hicon_spacy workflow model-splits work/assets/corpus.jsonl "${vars.language_model}" -o work/model_splits.jsonl --sentences ${vars.prompted_sentences}
    deps: [work/assets/corpus.jsonl, hicon_spacy/training/split_model.py]
    outputs: [work/model_splits.jsonl]

  - name: splits
    help: Filter the public splits and the language model's into examples
    script:
      - python -m hicon_spacy workflow splits -o work/splits.spacy --wikisplit work/assets/wikisplit-tune.tsv --wikisplit work/assets/wikisplit-validation.tsv --desse work/assets/desse-train.complex work/assets/desse-train.simple --minwiki work/assets/minwiki-train.complex work/assets/minwiki-train.simple --language-model work/model_splits.jsonl
    deps: [work/assets, work/model_splits.jsonl, hicon_spacy/training/split_filter.py, hicon_spacy/training/split_alignment.py]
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
    outputs: [work/parts/network/model-last]

  - name: taxonomy
    help: Make the tree of concepts
    script:
      - python -m hicon_spacy workflow taxonomy work/assets/wordnet.tar -o work/parts/taxonomy.bin
    deps: [work/assets/wordnet.tar, hicon_spacy/concepts/wordnet.py]
    outputs: [work/parts/taxonomy.bin]

  - name: extract
    help: Read the corpus sample's events into shards
    script:
      - python -m hicon_spacy workflow extract work/assets/corpus.jsonl work/parts/network/model-last work/parts/taxonomy.bin -o work/events --workers ${vars.workers}
    deps:
      - work/assets/corpus.jsonl
      - work/parts/network/model-last
      - work/parts/taxonomy.bin
      - hicon_spacy/concepts/terms.py
      - hicon_spacy/graph/shards.py
      - hicon_spacy/reading/events.py
      - hicon_spacy/reading/status/cues.py
      - hicon_spacy/reading/fillers.py
      - hicon_spacy/reading/frames.py
      - hicon_spacy/reading/status/reader.py
    outputs: [work/events]

  - name: aggregate
    help: Count the concepts that fill each verb and role
    script:
      - python -m hicon_spacy workflow aggregate work/events work/parts/taxonomy.bin -o work/parts/counts.bin
    deps: [work/events, work/parts/taxonomy.bin, hicon_spacy/graph/counts.py, hicon_spacy/concepts/selection.py]
    outputs: [work/parts/counts.bin]

  - name: propose
    help: Find typed nodes, and candidate edges from inclusion, the lexicons and the suggestions
    script:
      - python -m hicon_spacy workflow propose work/events work/parts/taxonomy.bin work/parts/counts.bin work/assets/wordnet.tar work/assets/verbnet.tar "${vars.labels}/suggestions.tsv" -o work/proposal.bin --least-count ${vars.least_count}
    deps:
      - work/events
      - work/parts/taxonomy.bin
      - work/parts/counts.bin
      - work/assets/wordnet.tar
      - work/assets/verbnet.tar
      - "${vars.labels}/suggestions.tsv"
      - hicon_spacy/graph/aggregate.py
      - hicon_spacy/graph/candidates.py
      - hicon_spacy/graph/inclusion.py
      - hicon_spacy/graph/nodes.py
      - hicon_spacy/graph/verbnet_edges.py
      - hicon_spacy/graph/wordnet_edges.py
    outputs: [work/proposal.bin]

  - name: graph
    help: Score the candidates against labelled ones, and keep the good
    script:
      - python -m hicon_spacy workflow graph work/proposal.bin "${vars.labels}/verdicts.tsv" "${vars.labels}/labels.tsv" -o work/parts/graph.bin --report work/graph.json
    deps: [work/proposal.bin, "${vars.labels}/verdicts.tsv", "${vars.labels}/labels.tsv", hicon_spacy/graph/calibration.py]
    outputs: [work/parts/graph.bin, work/graph.json]

  - name: evaluate
    help: Measure the pipeline that the parts make
    script:
      - python -m hicon_spacy workflow package work/parts -o work/candidate
      - python -m hicon_spacy workflow evaluate work/candidate/pipeline work/assets "${vars.labels}/pronouns.tsv" -o work/metrics.json --teacher "${vars.teacher}" --peers "${vars.peers}" --transformer work/transformer/model-last
    no_skip: true  # it uses work/parts and work/transformer if they exist
    deps: [work/assets]
    outputs: [work/candidate, work/metrics.json]

  - name: package
    help: Write en_hicon/, keeping any part that was not rebuilt
    script:
      - python -m hicon_spacy workflow package work/parts -o en_hicon
    deps: [work/parts, hicon_spacy/training/assemble.py]
    outputs: [en_hicon/__init__.py, en_hicon/pipeline]

  - name: smoke
    help: Run `all` on the samples in assets/smoke, with no download
    no_skip: true
    script:
      - python -m hicon_spacy workflow smoke -o work/smoke
    deps: [project.yml, assets/smoke, configs, en_hicon/pipeline]
    outputs: [work/smoke/en_hicon/pipeline, work/smoke/work/metrics.json]
