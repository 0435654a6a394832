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
  labels: assets  # the folder of suggestions.tsv, verdicts.tsv and labels.tsv
  silver_words: 850000
  steps: 5500
  tune_steps: 1200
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
    steps: 250
    tune_steps: 20
    batch_words: 200
    least_count: 2
    workers: 1

# `name` is the asset's name under work/assets, and `local` its path under $HICON_ASSETS.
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

workflows:
  all: [assets, convert, silver, train, reparse, tune, taxonomy, extract, aggregate, propose, graph, evaluate, package]

commands:
  - name: assets
    help: Gather and verify the inputs, and sample the corpus
    no_skip: true  # its inputs lie outside the project
    script:
      - python -m hicon_spacy workflow assets ${vars.count_words} -o work/assets --corpus "${vars.corpus}" --wordnet "${vars.wordnet}" --news "${vars.news}" --samples ${vars.samples}
    deps: [project.yml, hicon_spacy/training/assets.py, hicon_spacy/training/corpus.py]
    outputs:
      - work/assets/train.conllu
      - work/assets/dev.conllu
      - work/assets/test.conllu
      - work/assets/propbank.tar
      - work/assets/verbnet.tar
      - work/assets/wordnet.tar
      - work/assets/news.tar
      - work/assets/corpus.jsonl

  - name: convert
    help: Join PropBank's roles to the treebank's words, and add the teacher's syntax
    script:
      - python -m hicon_spacy workflow convert work/assets/train.conllu work/assets/propbank.tar -o work/gold/train.spacy --teacher "${vars.teacher}"
      - python -m hicon_spacy workflow convert work/assets/dev.conllu work/assets/propbank.tar -o work/gold/dev.spacy --teacher "${vars.teacher}"
      - python -m hicon_spacy workflow convert work/assets/test.conllu work/assets/propbank.tar -o work/gold/test.spacy
    deps: [work/assets/train.conllu, work/assets/dev.conllu, work/assets/test.conllu, work/assets/propbank.tar, hicon_spacy/training/propbank.py]
    outputs: [work/gold/train.spacy, work/gold/dev.spacy, work/gold/test.spacy]

  - name: silver
    help: Label the start of the corpus sample with the teacher
    script:
      - python -m hicon_spacy workflow silver work/assets/corpus.jsonl "${vars.teacher}" ${vars.silver_words} -o work/silver --workers ${vars.workers}
    deps: [work/assets/corpus.jsonl, hicon_spacy/training/silver.py]
    outputs: [work/silver]

  - name: train
    help: Train the network
    script:
      - python -m spacy train configs/network.cfg -o work/network --paths.train work/gold/train.spacy --paths.silver work/silver --paths.dev work/gold/dev.spacy --paths.warm_start "${vars.warm_start}" --training.max_steps ${vars.steps} --training.batcher.size ${vars.batch_words}
    deps:
      - configs/network.cfg
      - work/gold/train.spacy
      - work/gold/dev.spacy
      - work/silver
      - hicon_spacy/network/block.py
      - hicon_spacy/network/encoder.py
      - hicon_spacy/network/entities.py
      - hicon_spacy/network/head.py
      - hicon_spacy/network/pairs.py
      - hicon_spacy/reading/clause_teacher.py
      - hicon_spacy/training/network.py
    outputs: [work/network/model-last]

  - name: reparse
    help: Put role labels on the parses of the pipelines that may host srl_args
    script:
      - python -m hicon_spacy workflow reparse work/network/model-last work/gold/train.spacy work/silver "${vars.hosts}" -o work/reparsed.spacy
    deps: [work/network/model-last, work/gold/train.spacy, work/silver, hicon_spacy/training/reparse.py]
    outputs: [work/reparsed.spacy]

  - name: tune
    help: Tune the role head on those parses
    script:
      - python -m spacy train configs/roles.cfg -o work/parts/network --paths.network work/network/model-last --paths.train work/reparsed.spacy --paths.dev work/gold/dev.spacy --training.max_steps ${vars.tune_steps} --training.batcher.size ${vars.batch_words}
    deps: [configs/roles.cfg, work/network/model-last, work/reparsed.spacy, work/gold/dev.spacy]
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
      - hicon_spacy/reading/cues.py
      - hicon_spacy/reading/fillers.py
      - hicon_spacy/reading/frames.py
      - hicon_spacy/reading/status.py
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
      - python -m hicon_spacy workflow evaluate work/candidate/pipeline work/gold/test.spacy work/assets/news.tar -o work/metrics.json --teacher "${vars.teacher}" --peers "${vars.peers}"
    deps: [work/parts, work/gold/test.spacy, work/assets/news.tar]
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
