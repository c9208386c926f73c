#include "pathcount/amount.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <ostream>

#include "arith/fractions.hpp"
#include "pathcount/error.hpp"

namespace pathcount {

Amount::Amount(mpz_class units, int decimals) : units_(std::move(units)), decimals_(decimals) {
  for (; decimals_ < 0; ++decimals_) {
    units_ *= 10;
  }
  for (; decimals_ > 0 && units_ % 10 == 0; --decimals_) {
    units_ /= 10;
  }
}

Amount Amount::of_real(double real) {
  Amount amount;
  amount.real_ = real + 0.0;  // That turns -0 into 0.
  return amount;
}

const mpz_class& Amount::integer() const {
  if (!is_integer()) {
    throw InputError("not-an-integer", {"{} is not a whole number", to_string()});
  }
  return units_;
}

mpq_class Amount::fraction() const {
  return real_ ? mpq_class(*real_) : mpq_class(mpq_class(units_) / arith::power_of_ten(decimals_));
}

double Amount::to_double() const {
  // GMP's conversion rounds towards 0, and so would not give 0.1 for 0.1.
  return real_ ? *real_
               : std::strtod(fmt::format("{}e-{}", units_.get_str(), decimals_).c_str(), nullptr);
}

std::string Amount::to_string() const {
  if (real_) {
    return fmt::format("{:.13g}", *real_);
  }
  if (decimals_ == 0) {
    return units_.get_str();
  }
  std::string digits = fmt::format("{:0>{}}", mpz_class(abs(units_)).get_str(), decimals_ + 1);
  digits.insert(digits.end() - decimals_, '.');
  return units_ < 0 ? "-" + digits : digits;
}

std::ostream& operator<<(std::ostream& out, const Amount& amount) {
  return out << amount.to_string();
}

}  // namespace pathcount
