%token NAME

%%

names : %empty
      | names NAME
      ;
