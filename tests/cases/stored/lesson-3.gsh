# A lesson with choices

quiet add o 3 3
# The king is on (3, 3). Which edge is it nearer to?
# Choices: the top | the bottom | neither
# Answer: the bottom
print

# How many squares does a jump use?
# Choices: 3 | 1 | 2
# Answer: 3

# Which way may a king jump?
# choices: up | down | both ways
# answer: 3

# That is all.
