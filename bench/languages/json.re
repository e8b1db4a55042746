character = [^"\\\x00-\x1f] | [\\] ["\\/bfnrt] | "\\u" [0-9A-Fa-f]{4};

[ \t\r\n]+                                                  { continue; }
[[\]{}:,]                                                   { GIVE(*start); }
["] character* ["]                                          { GIVE(STRING); }
"-"? ("0" | [1-9][0-9]*) ("." [0-9]+)? ([eE] [-+]? [0-9]+)? { GIVE(NUMBER); }
"true"                                                      { GIVE(TRUE); }
"false"                                                     { GIVE(FALSE); }
"null"                                                      { GIVE(NIL); }
