#include "run/validation.h"

#include "pipeline/compilation.h"
#include "run/parser.h"
#include "tables/tables.h"

namespace pw {

Validation validate(const Parser& parser) {
    return validate(parser.tables().view(), *parser.compilation().lr);
}

} // namespace pw
