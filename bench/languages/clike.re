[ \t\r\n]+                                     { continue; }
"//" [^\n\x00]*                                { continue; }
"/*" ([^*\x00] | "*"+ [^*/\x00])* "*"+ "/"     { continue; }

"struct"     { GIVE(STRUCT); }
"const"      { GIVE(CONST); }
"static"     { GIVE(STATIC); }
"unsigned"   { GIVE(UNSIGNED); }
"void"       { GIVE(VOID); }
"char"       { GIVE(CHAR); }
"int"        { GIVE(INT); }
"long"       { GIVE(LONG); }
"float"      { GIVE(FLOAT); }
"double"     { GIVE(DOUBLE); }
"if"         { GIVE(IF); }
"else"       { GIVE(ELSE); }
"while"      { GIVE(WHILE); }
"do"         { GIVE(DO); }
"for"        { GIVE(FOR); }
"switch"     { GIVE(SWITCH); }
"case"       { GIVE(CASE); }
"default"    { GIVE(DEFAULT); }
"return"     { GIVE(RETURN); }
"break"      { GIVE(BREAK); }
"continue"   { GIVE(CONTINUE); }
"sizeof"     { GIVE(SIZEOF); }

[A-Za-z_][A-Za-z0-9_]*                         { GIVE(NAME); }
([0-9]+ | '0x' [0-9A-Fa-f]+) [uUlL]*           { GIVE(INTEGER); }
[0-9]+ "." [0-9]+ ([eE] [-+]? [0-9]+)? [fF]?   { GIVE(REAL); }
["] ([^"\\\n\x00] | [\\] [^\n\x00])* ["]       { GIVE(STRING); }
['] ([^'\\\n\x00] | [\\] [^\n\x00])+ [']       { GIVE(CHARACTER); }

[-+*/&|] "=" { GIVE(COMPOUND_ASSIGN); }
"||"         { GIVE(OR); }
"&&"         { GIVE(AND); }
"=="         { GIVE(EQUAL); }
"!="         { GIVE(UNEQUAL); }
"<="         { GIVE(AT_MOST); }
">="         { GIVE(AT_LEAST); }
"<<"         { GIVE(LEFT); }
">>"         { GIVE(RIGHT); }
"++"         { GIVE(INCREMENT); }
"--"         { GIVE(DECREMENT); }
"->"         { GIVE(ARROW); }
[-+*/%&|^!~<>=?:;,.(){}[\]] { GIVE(*start); }
