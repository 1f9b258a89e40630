# Teaches SmolVLM-256M to read comics, on a CPU. Run smolvlm-text.yaml first. docs/training.md has what it gave.
#   normbench train --config analysis/training/smolvlm-comics.yaml
model: hf:HuggingFaceTB/SmolVLM-256M-Instruct
start_from: runs/training/smolvlm-text/stage-one
mode: image
image_size: 512  # One tile a comic, where its own size would be five.
questions: [adherence, violation, praise, sanction, omission, metanorm]
validation_families: 1

stage_one:
  items: 1045  # Five families of each training norm.
  steps: 275  # Five passes. A tile's features are computed only on the first.
  steer: false
  drop_easy: false
  learning_rate: 0.0005

compare:
  - {suite: paper, families: 2}
  - {suite: paper, families: 2, style: balloons}
  - {suite: ladder, levels: [1], families: 5}
