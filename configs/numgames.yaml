# Every setting of numgames, at its default. Copy this file to
# ~/.config/numgames/numgames.yaml, or name it with --config.
# A flag outranks a NUMGAMES_* variable (NUMGAMES_AB_DIGITS), which outranks this file.

# auto, en, zh-TW or zh-CN; auto follows the locale.
lang: auto
# auto, always or never; auto colours a terminal unless NO_COLOR is set.
color: auto
# text or json, for every command that takes --format.
format: text
# The encoding of files and stdin: auto, utf-8, utf-16le, utf-16be, gb18030, big5 or windows-1252.
encoding: auto
