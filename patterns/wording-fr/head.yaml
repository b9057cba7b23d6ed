# Every word that readers see, in French. It is model-made; no native speaker has checked it.
# Change this file, and give it to --wording. Any text that you delete keeps its built-in words, and a text that you
# set to "" is not printed. Keep each {placeholder}. A paragraph may start with a few **bold words**. A text with a
# number in it may have a line for each plural form of your language: zero, one, two, few, many and other.
# For another language, change the tag below, as in pl or pt-BR. It decides plurals, dates and the direction of pages.
format: foldkit.wording
version: 1
language: fr
