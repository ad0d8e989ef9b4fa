// The database's tables, in each format that there has been.
#pragma once

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

namespace leeward::store {

inline constexpr int database_format = 2;

// In one transaction, so a failure leaves the old format whole. A newer format is refused, and left untouched.
void bring_up_to_date(SQLite::Database& sqlite);

}  // namespace leeward::store
