# Stage one on the lowest level of ladder, which t5-ladder-seed-1.yaml and -2.yaml go on from. See docs/training.md.
#   normbench train --config analysis/training/t5-ladder.yaml
model: hf:google/flan-t5-base
ladder: {levels: [1], strands: witness, validation_pairs: 12, test_pairs: 0}
stage_one: {items: 900, batch: 6, drop_easy: false, learning_rate: 0.001}
compare: []
