package predictorder.analyzer.testing.kit;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** One use of a matcher. */
final class Match {
    final TestKit kit;
    final Realm realm;
    final String name;
    final Value actual;
    final Value[] arguments;
    final List<String> flags;

    /** What a failure shows as received, where that is not the actual value itself: the calls of a mock, say. */
    Supplier<String> received;

    /** What the rest of a Chai chain is about. */
    Value nextSubject;

    Match(TestKit kit, String name, Value actual, Value[] arguments, List<String> flags) {
        this.kit = kit;
        this.realm = kit.realm;
        this.name = name;
        this.actual = actual;
        this.arguments = arguments;
        this.flags = flags;
        this.nextSubject = actual;
        this.received = () -> kit.show(actual);
    }

    Value argument(int index) {
        return index < arguments.length ? Operators.settled(arguments[index]) : Undefined.VALUE;
    }

    boolean isNegated() {
        return flags.contains("not");
    }

    void showReceived(Value value) {
        received = () -> kit.show(value);
    }

    /** A matcher that is given the wrong kind of value fails with and without {@code not}. */
    void require(boolean condition, String what) {
        if (!condition) {
            throw kit.failure(headline() + "\nMatcher error: " + what + "\nReceived: " + kit.show(actual));
        }
    }

    Stop unsupported() {
        return Stop.unsupported("expect()." + name);
    }

    Thrown failure() {
        StringJoiner expected = new StringJoiner(", ", "\nExpected: " + (isNegated() ? "not " : ""), "");
        expected.setEmptyValue("");
        for (Value argument : arguments) {
            expected.add(kit.show(argument));
        }
        return kit.failure(headline() + expected + "\nReceived: " + received.get());
    }

    private String headline() {
        String chain = flags.isEmpty() ? "" : String.join(".", flags) + ".";
        return "expect(received)." + chain + name + (arguments.length == 0 ? "()" : "(expected)");
    }
}
