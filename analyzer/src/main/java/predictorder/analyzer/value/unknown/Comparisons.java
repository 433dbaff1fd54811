package predictorder.analyzer.value.unknown;

import java.util.List;
import java.util.Map;
import java.util.Set;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.UseListener;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.ConstraintSolver.Fit;

/** Decides how two numbers compare, of which at least one is unknown. It is a choice only if both answers fit. */
final class Comparisons {
    private static final int MOST_VALUES_TRIED = 64;
    private static final int STEPS_PER_COMPARISON = 40;

    private Comparisons() {}

    /** Decides left ≥ right, or left > right. */
    static boolean exceeds(Value first, Value second, boolean strictly) {
        Value left = first instanceof Unknown unknown ? unknown.settled() : first;
        Value right = second instanceof Unknown unknown ? unknown.settled() : second;
        if (left instanceof Unknown a && right instanceof Unknown b) {
            return a == b ? !strictly && !isNaN(a) : exceedsUnknown(a, b, strictly);
        } else if (left instanceof Unknown subject) {
            return passes(subject, right.toNumber(), true, strictly, right.toStr());
        } else if (right instanceof Unknown subject) {
            return passes(subject, left.toNumber(), false, strictly, left.toStr());
        }
        return strictly ? left.toNumber() > right.toNumber() : left.toNumber() >= right.toNumber();
    }

    static boolean isNaN(Unknown number) {
        Quantity quantity = number.quantity();
        Phrase yes = number.clause("unknown.unequal", "NaN");
        Phrase no = number.clause("unknown.equal", "NaN");
        boolean isNaN = !decide(number, new Constraint(quantity, quantity, false, true), yes, no);
        if (isNaN && quantity.variable instanceof Range range) {
            range.narrow(Interval.NAN);
        }
        return isNaN;
    }

    /** Whether the subject is above a limit, or else below it. */
    private static boolean passes(Unknown subject, double limit, boolean above, boolean strictly, String shown) {
        if (Double.isNaN(limit)) {
            return false;
        }
        subject.realm.run.budget.chargeOverhead(STEPS_PER_COMPARISON);
        boolean splitsAbove = above == strictly;
        Phrase upper = subject.clause(splitsAbove ? "unknown.above" : "unknown.at-least", shown);
        Phrase lower = subject.clause(splitsAbove ? "unknown.at-most" : "unknown.below", shown);
        // The subject is on the upper side if it is at least this.
        double point = splitsAbove ? Math.nextUp(limit) : limit;
        Quantity quantity = subject.quantity();
        if (!(quantity.variable instanceof Range range)) {
            return lastsAtLeast(subject, point, upper, lower) == above;
        }
        Quantity constant = Quantity.constant(limit);
        Constraint test = new Constraint(above ? quantity : constant, above ? constant : quantity, strictly, true);
        Interval bounds = quantity.bounds();
        boolean allPass = above ? test.exceeds(bounds.least(), limit) : test.exceeds(limit, bounds.most());
        boolean somePass = above ? test.exceeds(bounds.most(), limit) : test.exceeds(limit, bounds.least());
        ClockReadings.notePremise(subject, point);
        boolean answer = decide(subject, test, above ? upper : lower, above ? lower : upper);
        if (somePass && !allPass) {
            Interval all = range.bounds();
            range.narrow(range.side(all, quantity.crossing(point, all), (answer == above) == quantity.rises()));
        } else if (allPass && !answer) {
            range.narrow(Interval.NAN);
        }
        return answer;
    }

    private static boolean lastsAtLeast(Unknown subject, double point, Phrase yes, Phrase no) {
        Quantity quantity = subject.quantity();
        Variable.Elapsed elapsed = (Variable.Elapsed) quantity.variable;
        // The clock is asked even when the answer is sure, so that it learns which deadline was missed.
        elapsed.clock().noteLook();
        Quantity known = quantity.over(-Quantity.LONGEST_WAIT, Quantity.LONGEST_WAIT);
        if (known.least() >= point || known.most() < point) {
            known = quantity;
        }
        if (known.least() >= point || known.most() < point) {
            return known.least() >= point;
        }
        boolean rises = known.rises();
        double crossing = known.crossing(point, known.variable.bounds());
        return elapsed.isAtLeast(crossing, subject, rises ? yes : no, rises ? no : yes) == rises;
    }

    private static boolean exceedsUnknown(Unknown left, Unknown right, boolean strictly) {
        String shown = Marks.excerpt(right.toText());
        Value between = ClockReadings.between(left, right);
        if (between != null) {
            return isPositive(between, true, strictly, left.moment == null ? shown : "0");
        }
        if (!(left.quantity().variable instanceof Range && right.quantity().variable instanceof Range)) {
            // One difference serves both directions, so that a > b and b > a cannot both hold.
            boolean turned = left.birth < right.birth;
            Value difference =
                    UnknownNumbers.arithmetic(BinaryOperator.SUBTRACT, turned ? right : left, turned ? left : right);
            return isPositive(difference, !turned, strictly, turned ? Marks.excerpt(left.toText()) : shown);
        }
        left.realm.run.budget.chargeOverhead(STEPS_PER_COMPARISON);
        Phrase yes = left.clause(strictly ? "unknown.above" : "unknown.at-least", shown);
        Phrase no = left.clause(strictly ? "unknown.at-most" : "unknown.below", shown);
        Constraint test = new Constraint(left.quantity(), right.quantity(), strictly, true);
        Value known = Derivations.of(left.realm).recall(!strictly, right, left);
        if (known != null && (known.isTruthy() || !(left.mayBeNaN() || right.mayBeNaN()))) {
            return !known.isTruthy();
        }
        return Unknown.derive(left.realm, strictly, () -> JsBoolean.of(decide(left, test, yes, no)), left, right)
                .isTruthy();
    }

    private static boolean isPositive(Value difference, boolean above, boolean strictly, String shown) {
        if (difference instanceof Unknown unknown) {
            return passes(unknown, 0, above, strictly, shown);
        }
        double excess = above ? difference.toNumber() : -difference.toNumber();
        return strictly ? excess > 0 : excess >= 0;
    }

    private static boolean decide(Unknown subject, Constraint asked, Phrase yes, Phrase no) {
        Boolean answer = asked.isMetIn(Map.of());
        if (answer == null) {
            answer = choose(subject, Constraint.of(asked.left(), asked.right(), asked.strict()), yes, no);
        }
        for (Quantity side : List.of(asked.left(), asked.right())) {
            if (answer && side.variable instanceof Range range && range.bounds().mayBeNaN()) {
                range.narrow(Interval.ANY.withNaN(false));
            }
        }
        return answer;
    }

    private static boolean choose(Unknown subject, Constraint test, Phrase yes, Phrase no) {
        Run run = subject.realm.run;
        Set<Range> roots = test.roots();
        // A test such as r > 0.5 needs no constraint: narrowing the bounds of r records all that it finds out.
        boolean onlyNarrows = roots.contains(subject.quantity().variable)
                && (test.left() == test.right()
                        || test.left().isConstant()
                        || test.right().isConstant());
        Range first = roots.iterator().next();
        Fit ifTrue = first.source == Range.Source.UNTRACKED ? Fit.UNDECIDED : Fit.POSSIBLE;
        Fit ifFalse = ifTrue;
        if (!onlyNarrows || !first.constraints.isEmpty()) {
            ifTrue = ConstraintSolver.fitOf(run, test);
            ifFalse = ifTrue == Fit.IMPOSSIBLE ? Fit.POSSIBLE : ConstraintSolver.fitOf(run, test.answered(false));
        }
        if (ifTrue == Fit.IMPOSSIBLE || ifFalse == Fit.IMPOSSIBLE) {
            return ifFalse == Fit.IMPOSSIBLE;
        }
        double left = test.left().sample();
        double right = test.right().sample();
        boolean textbook = test.exceeds(left, right) || (left == right && !onlyNarrows && roots.size() > 1);
        boolean answer = run.chooser.decide(Condition.Kind.VALUE, textbook, yes, no, subject.origin);
        if (run.itinerary != null) {
            List<Remark> conditions = run.chooser.conditions();
            run.itinerary.tested(conditions.get(conditions.size() - 1), subject);
        }
        if ((answer ? ifTrue : ifFalse) == Fit.UNDECIDED && !run.hasWidened()) {
            run.doubt(Phrase.of("unknown.doubt-numbers", subject.what()));
        }
        UseListener listener = run.listener();
        for (Range root : roots) {
            if (listener != null) {
                listener.mayLearnOf(root);
            }
            TimerDelay.noteTestOf(root, subject);
            TestedDates.noteTestOf(root, subject);
            if (!onlyNarrows) {
                root.constrain(test.answered(answer));
            }
        }
        return answer;
    }

    /** {@code ===} on two numbers. */
    static boolean areEqual(Value left, Value right) {
        Unknown subject = left instanceof Unknown unknown ? unknown : (Unknown) right;
        Value other = subject == left ? right : left;
        if (other instanceof JsNumber constant ? cannotHit(subject, constant.value) : Chance.separates(left, right)) {
            return false;
        }
        return exceeds(left, right, false) && !exceeds(left, right, true);
    }

    /** A random fraction is never exactly one given value, unless rounding or clamping sends a whole stretch there. */
    private static boolean cannotHit(Unknown subject, double value) {
        Quantity quantity = subject.quantity();
        if (quantity.whole) {
            return value != Math.rint(value) || (Double.isFinite(value) && quantity.skips(value));
        }
        if (!(quantity.variable instanceof Range range && range.source == Range.Source.CHANCE)
                || range.isWhole()
                || quantity.isStepped()) {
            return false;
        }
        Interval bounds = range.bounds();
        double margin = (bounds.most() - bounds.least()) * 1e-9;
        return quantity.at(bounds.least() + margin) != value && quantity.at(bounds.most() - margin) != value;
    }

    /** Narrows a whole number that has few possible values to one, by trying each. */
    static void enumerate(Unknown subject) {
        Quantity quantity = subject.quantity;
        if (quantity != null && quantity.whole && quantity.most() - quantity.least() < MOST_VALUES_TRIED) {
            while (quantity.least() < quantity.most()) {
                double middle = Math.floor((quantity.least() + quantity.most()) / 2) + 1;
                exceeds(subject, JsNumber.of(middle), false);
            }
            if (subject.mayBeNaN()) {
                isNaN(subject);
            }
        }
    }
}
