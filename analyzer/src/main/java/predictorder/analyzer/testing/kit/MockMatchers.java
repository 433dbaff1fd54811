package predictorder.analyzer.testing.kit;

import java.util.List;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;

/** The matchers that read the {@code mock} property of a mock function. */
final class MockMatchers {
    private MockMatchers() {}

    static boolean holds(Match match) {
        Value expected = match.argument(0);
        return switch (match.name) {
            case "toHaveBeenCalled", "toBeCalled" -> {
                ValueMatchers.alone(match);
                yield !calls(match).isEmpty();
            }
            case "toHaveBeenCalledTimes", "toBeCalledTimes" ->
                isCount(match, calls(match).size(), expected);
            case "toHaveBeenCalledWith", "toBeCalledWith" -> anyCallHas(match, calls(match), 0);
            case "toHaveBeenLastCalledWith", "lastCalledWith" -> anyCallHas(match, last(calls(match)), 0);
            case "toHaveBeenNthCalledWith", "nthCalledWith" -> anyCallHas(match, nth(match, calls(match)), 1);
            case "toHaveReturned", "toReturn" -> countOf(match, results(match), "return") > 0;
            case "toHaveReturnedTimes", "toReturnTimes" ->
                isCount(match, countOf(match, results(match), "return"), expected);
            case "toHaveReturnedWith", "toReturnWith" -> anyResultIs(match, results(match), "return", 0);
            case "toHaveLastReturnedWith", "lastReturnedWith" -> anyResultIs(match, last(results(match)), "return", 0);
            case "toHaveNthReturnedWith", "nthReturnedWith" ->
                anyResultIs(match, nth(match, results(match)), "return", 1);
            default -> holdsInVitest(match);
        };
    }

    private static boolean holdsInVitest(Match match) {
        if (match.kit.isJest()) {
            throw match.unsupported();
        }
        return switch (match.name) {
            case "toHaveBeenCalledOnce" -> isCount(match, calls(match).size(), JsNumber.of(1));
            case "toHaveBeenCalledExactlyOnceWith" -> calls(match).size() == 1 && anyCallHas(match, calls(match), 0);
            case "toHaveBeenCalledBefore" -> isCalledFirst(match, match.actual, match.argument(0));
            case "toHaveBeenCalledAfter" -> isCalledFirst(match, match.argument(0), match.actual);
            case "toHaveResolved" -> countOf(match, settled(match), "fulfilled") > 0;
            case "toHaveResolvedTimes" ->
                isCount(match, countOf(match, settled(match), "fulfilled"), match.argument(0));
            case "toHaveResolvedWith" -> anyResultIs(match, settled(match), "fulfilled", 0);
            case "toHaveLastResolvedWith" -> anyResultIs(match, last(settled(match)), "fulfilled", 0);
            case "toHaveNthResolvedWith" -> anyResultIs(match, nth(match, settled(match)), "fulfilled", 1);
            default -> ChaiMatchers.holds(match);
        };
    }

    private static List<Value> calls(Match match) {
        return recorded(match, match.actual, "calls");
    }

    private static List<Value> results(Match match) {
        return recorded(match, match.actual, "results");
    }

    private static List<Value> settled(Match match) {
        return recorded(match, match.actual, "settledResults");
    }

    private static List<Value> recorded(Match match, Value mock, String list) {
        match.require(Mocks.isMock(mock), "received value must be a mock or spy function");
        Value entries = match.realm.get(match.realm.get(mock, "mock"), list);
        match.received = () -> list + " " + match.kit.show(entries);
        return Iteration.toList(match.realm, entries);
    }

    private static boolean isCount(Match match, int count, Value expected) {
        match.require(!match.kit.isJest() || ValueMatchers.isNumber(expected), "expected value must be a number");
        match.showReceived(JsNumber.of(count));
        return Equality.strict(JsNumber.of(count), expected);
    }

    private static List<Value> last(List<Value> entries) {
        return entries.subList(Math.max(0, entries.size() - 1), entries.size());
    }

    private static List<Value> nth(Match match, List<Value> entries) {
        int n = match.argument(0).toInt32();
        match.require(n > 0 || !match.kit.isJest(), "n must be a positive integer");
        return n > 0 && n <= entries.size() ? entries.subList(n - 1, n) : List.of();
    }

    private static boolean anyCallHas(Match match, List<Value> calls, int firstArgument) {
        for (Value call : calls) {
            List<Value> given = Iteration.toList(match.realm, call);
            boolean same = given.size() == match.arguments.length - firstArgument;
            for (int i = 0; same && i < given.size(); i++) {
                same = Likeness.equal(match.kit, given.get(i), match.argument(firstArgument + i));
            }
            if (same) {
                return true;
            }
        }
        return false;
    }

    private static int countOf(Match match, List<Value> results, String type) {
        int count = 0;
        for (Value result : results) {
            String found = match.realm.get(result, "type").toStr();
            // Vitest takes a call that is still running as one that has returned.
            boolean running = !match.kit.isJest() && type.equals("return") && found.equals("incomplete");
            count += running || found.equals(type) ? 1 : 0;
        }
        return count;
    }

    private static boolean anyResultIs(Match match, List<Value> results, String type, int argument) {
        for (Value result : results) {
            if (match.realm.get(result, "type").toStr().equals(type)
                    && Likeness.equal(match.kit, match.argument(argument), match.realm.get(result, "value"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isCalledFirst(Match match, Value first, Value second) {
        List<Value> before = recorded(match, first, "invocationCallOrder");
        List<Value> after = recorded(match, second, "invocationCallOrder");
        if (before.isEmpty()) {
            return !match.argument(1).isUndefined() && !match.argument(1).isTruthy();
        }
        return !after.isEmpty() && before.get(0).toNumber() < after.get(0).toNumber();
    }
}
