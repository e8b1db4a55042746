grammar Json;

start  : value EOF ;
value  : '{' (member (',' member)*)? '}'
       | '[' (value (',' value)*)? ']'
       | STRING
       | NUMBER
       | 'true'
       | 'false'
       | 'null'
       ;
member : STRING ':' value ;

STRING : '"' (~["\\\u0000-\u001F] | '\\' ["\\/bfnrt] | '\\u' HEX HEX HEX HEX)* '"' ;
NUMBER : '-'? ('0' | [1-9] [0-9]*) ('.' [0-9]+)? ([Ee] [+-]? [0-9]+)? ;
BLANKS : [ \t\r\n]+ -> skip ;

fragment HEX : [0-9A-Fa-f] ;
