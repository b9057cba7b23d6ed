# Every word that readers see, in French. It is model-made; no native speaker has checked it.
# Change a copy, and give it to --wording FILE. Leave out what you do not change, and make a paragraph "" to drop it.
# Keep each {placeholder}. A paragraph may start with a few **bold words**. A text with a number in it may have a line
# for each plural form of your language: zero, one, two, few, many and other.
format: foldkit.wording
version: 1
language: fr
