// The factor by which some forces multiply France's chance of failure, allowing for a quarter of London that one of
// them takes and leaves to those that act after it.
#pragma once

namespace leeward::solver {

// Risks multiply in the order in which the forces act, so the product does not commute.
class Risk {
 public:
  Risk() : Risk(1) {}
  // Of forces that neither leave a quarter nor gain by one.
  explicit Risk(double failure) : Risk(failure, failure, 0, failure) {}

  // Of a force that acts now. `bequest` is the part of `alone` in which it takes the first quarter.
  static Risk in_turn(double alone, double bequest, double helped) {
    return {alone - bequest, alone - bequest, bequest, helped};
  }
  // Of forces that act after all the others, wherever they stand in the product.
  static Risk last(double alone, double helped) { return {alone, helped, 0, helped}; }

  // `helped` is whether France holds a quarter already.
  double failure(bool helped = false) const { return helped ? helped_ : barren_ + bequest_; }

  friend Risk operator+(const Risk& one, const Risk& other) {
    return {one.barren_ + other.barren_, one.before_bequest_ + other.before_bequest_, one.bequest_ + other.bequest_,
            one.helped_ + other.helped_};
  }

  friend Risk operator-(const Risk& one, const Risk& other) { return one + other * -1; }

  friend Risk operator*(const Risk& risk, double chance) {
    return {risk.barren_ * chance, risk.before_bequest_ * chance, risk.bequest_ * chance, risk.helped_ * chance};
  }

  friend Risk operator*(const Risk& first, const Risk& then) {
    return {first.barren_ * then.barren_, first.before_bequest_ * then.before_bequest_,
            first.before_bequest_ * then.bequest_ + first.bequest_ * then.helped_, first.helped_ * then.helped_};
  }

 private:
  Risk(double barren, double before_bequest, double bequest, double helped)
      : barren_(barren), before_bequest_(before_bequest), bequest_(bequest), helped_(helped) {}

  double barren_;          // They leave no quarter, and nor does any other force.
  double before_bequest_;  // They leave none, but a later force does.
  double bequest_;         // They leave one.
  double helped_;          // One was held before they acted.
};

}  // namespace leeward::solver
