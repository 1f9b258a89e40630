# Stage two on ladder, against as much more of stage one. Run t5-ladder.yaml first. See docs/training.md.
#   normbench train --config analysis/training/t5-ladder-seed-2.yaml
model: hf:google/flan-t5-base
start_from: runs/training/t5-ladder/stage-one
seed: 2
ladder: {levels: [1], strands: witness, validation_pairs: 4, test_pairs: 8}

stage_two:
  items: 120
  steps: 10
  prompts: 6
  samples: 8
  drop_easy: false
  learning_rate: 0.0003
  distillation: {weight: 0}
  against_stage_one: true

compare: []
