# Teaches SmolVLM-256M the six outcome questions from prose, on a CPU. smolvlm-comics.yaml goes on from it.
#   normbench train --config analysis/training/smolvlm-text.yaml
model: hf:HuggingFaceTB/SmolVLM-256M-Instruct
questions: [adherence, violation, praise, sanction, omission, metanorm]
validation_families: 1

stage_one:
  items: 1900  # A hundred families, and as many steps.
  steer: false
  drop_easy: false  # A model at chance solves next to nothing, so looking would only cost time.
  learning_rate: 0.0007

compare: []
