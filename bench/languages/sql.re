[ \t\r\n]+                                     { continue; }
"--" [^\n\x00]*                                { continue; }
"/*" ([^*\x00] | "*"+ [^*/\x00])* "*"+ "/"     { continue; }

'select'     { GIVE(SELECT); }
'distinct'   { GIVE(DISTINCT); }
'from'       { GIVE(FROM); }
'where'      { GIVE(WHERE); }
'group'      { GIVE(GROUP); }
'by'         { GIVE(BY); }
'having'     { GIVE(HAVING); }
'order'      { GIVE(ORDER); }
'asc'        { GIVE(ASC); }
'desc'       { GIVE(DESC); }
'limit'      { GIVE(LIMIT); }
'offset'     { GIVE(OFFSET); }
'union'      { GIVE(UNION); }
'all'        { GIVE(ALL); }
'as'         { GIVE(AS); }
'join'       { GIVE(JOIN); }
'inner'      { GIVE(INNER); }
'left'       { GIVE(LEFT); }
'outer'      { GIVE(OUTER); }
'on'         { GIVE(ON); }
'insert'     { GIVE(INSERT); }
'into'       { GIVE(INTO); }
'values'     { GIVE(VALUES); }
'update'     { GIVE(UPDATE); }
'set'        { GIVE(SET); }
'delete'     { GIVE(DELETE); }
'create'     { GIVE(CREATE); }
'table'      { GIVE(TABLE); }
'index'      { GIVE(INDEX); }
'drop'       { GIVE(DROP); }
'primary'    { GIVE(PRIMARY); }
'key'        { GIVE(KEY); }
'unique'     { GIVE(UNIQUE); }
'default'    { GIVE(DEFAULT); }
'references' { GIVE(REFERENCES); }
'null'       { GIVE(NIL); }
'true'       { GIVE(TRUE); }
'false'      { GIVE(FALSE); }
'and'        { GIVE(AND); }
'or'         { GIVE(OR); }
'not'        { GIVE(NOT); }
'is'         { GIVE(IS); }
'in'         { GIVE(IN); }
'like'       { GIVE(LIKE); }
'between'    { GIVE(BETWEEN); }
'exists'     { GIVE(EXISTS); }
'case'       { GIVE(CASE); }
'when'       { GIVE(WHEN); }
'then'       { GIVE(THEN); }
'else'       { GIVE(ELSE); }
'end'        { GIVE(END); }

[A-Za-z_][A-Za-z0-9_]* | ["] [^"\x00]+ ["]     { GIVE(NAME); }
[0-9]+ ("." [0-9]+)? ([eE] [-+]? [0-9]+)?      { GIVE(NUMBER); }
['] ([^'\x00] | "''")* [']                     { GIVE(STRING); }
"$" [0-9]+                                     { GIVE(PARAMETER); }
"<>" | "<" | ">" | "<=" | ">="                 { GIVE(COMPARISON); }
"||"                                           { GIVE(CONCATENATE); }
[-+*/%=;,.()]                                  { GIVE(*start); }
