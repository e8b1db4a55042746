[ \t\r\n]+                                     { continue; }
"#" [^\n\x00]*                                 { continue; }

"let"        { GIVE(LET); }
"def"        { GIVE(DEF); }
"end"        { GIVE(END); }
"if"         { GIVE(IF); }
"then"       { GIVE(THEN); }
"elif"       { GIVE(ELIF); }
"else"       { GIVE(ELSE); }
"while"      { GIVE(WHILE); }
"do"         { GIVE(DO); }
"for"        { GIVE(FOR); }
"in"         { GIVE(IN); }
"return"     { GIVE(RETURN); }
"break"      { GIVE(BREAK); }
"or"         { GIVE(OR); }
"and"        { GIVE(AND); }
"not"        { GIVE(NOT); }
"nil"        { GIVE(NIL); }
"true"       { GIVE(TRUE); }
"false"      { GIVE(FALSE); }

[A-Za-z_][A-Za-z0-9_]*                         { GIVE(NAME); }
[0-9]+ ("." [0-9]+)?                           { GIVE(NUMBER); }
["] ([^"\\\n\x00] | [\\] [^\n\x00])* ["]       { GIVE(STRING); }
['] [^'\n\x00]* [']                            { GIVE(STRING); }
"==" | "!=" | "<" | ">" | "<=" | ">="          { GIVE(COMPARISON); }
".."                                           { GIVE(CONCATENATE); }
[-+*/%=:,.(){}[\]]                             { GIVE(*start); }
