%%
lines: %empty | lines line ;
line: 'a' ';' | error ';' ;
