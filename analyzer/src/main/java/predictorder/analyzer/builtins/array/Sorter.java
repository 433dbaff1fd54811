package predictorder.analyzer.builtins.array;

import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Interpreter;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownOperators;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * A stable sort that calls the comparator as V8 does for fewer than 64 elements, since programs print from it and pass
 * inconsistent ones. The JDK's sort makes other calls, and throws at a comparator such as a random one.
 */
public final class Sorter {
    private static final int LONGEST_INSERTION = 63;

    private final Realm realm;
    private final Value comparator;
    private final Value[] items;
    private boolean sawTie;
    private boolean sawNonNumber;

    private Sorter(Realm realm, Value[] items, Value comparator) {
        this.realm = realm;
        this.items = items;
        this.comparator = comparator;
    }

    public static Value requireComparator(Realm realm, Value comparator) {
        if (!comparator.isUndefined() && !comparator.isCallable()) {
            throw Thrown.typeError("The comparison function must be either a function or undefined"
                    + (realm.has(LibraryChange.SORT_ERROR_SHOWS_COMPARATOR) ? ": " + comparator.describe() : ""));
        }
        return comparator;
    }

    /** Sorts the items in place, with undefined ones last, and returns them. */
    public static Value[] sorted(Realm realm, Value[] items, Value comparator) {
        int defined = 0;
        for (Value item : items) {
            if (!item.isUndefined()) {
                items[defined++] = item;
            }
        }
        Arrays.fill(items, defined, items.length, Undefined.VALUE);
        new Sorter(realm, items, comparator).sortFirst(defined);
        return items;
    }

    private void sortFirst(int count) {
        JsRuntime runtime = realm.run.runtime;
        boolean firefox = runtime.family() == JsRuntime.Family.FIREFOX;
        boolean timSort = !firefox && runtime.has(LibraryChange.TIM_SORT);
        if (!timSort && count <= (firefox ? 8 : 10)) {
            insertFromTheEnd(count);
            return;
        }
        Run run = realm.run;
        Site site = run.site;
        int printedBefore = run.output.entries().size();
        int askedBefore = run.chooser.asked();
        boolean isApproximate = !comparator.isUndefined() && (!timSort || count > LONGEST_INSERTION);
        if (!isApproximate) {
            sortStably(count);
            return;
        }
        Set<Code> called = ((Interpreter) Objects.requireNonNull(run.callStack)).calledDuring(() -> sortStably(count));
        // Every stable sort gives the same result, unless the comparator can tell one from another.
        boolean isStable = timSort || firefox;
        if (sawNonNumber
                || (sawTie && !isStable)
                || run.output.entries().size() > printedBefore
                || run.chooser.asked() > askedBefore
                || called.stream().anyMatch(Sorter::hasEffects)) {
            run.site = site;
            run.guess(Phrase.of("library.assume-sort", count));
        }
    }

    private void sortStably(int count) {
        if (count >= shortestWithRun(realm.run.runtime)) {
            sort(0, count);
        } else {
            for (int next = 1; next < count; next++) {
                insertByHalving(0, next);
            }
        }
    }

    /** Whether its own code writes to anything but its local variables, or makes a call for the effect. */
    private static boolean hasEffects(Code code) {
        for (Statement statement : code.body) {
            for (Syntax node : Tree.descendants(statement)) {
                Syntax target = node instanceof Expression.Assignment assignment
                        ? assignment.target()
                        : node instanceof Expression.Update update ? update.target() : null;
                Binding variable = target instanceof Expression.Identifier name
                        ? code.unit.scopes().bindingOf(name)
                        : null;
                if ((target != null && (variable == null || variable.isCaptured() || variable.isGlobal()))
                        || (node instanceof Statement.ExpressionStatement done
                                && done.expression() instanceof Expression.Call)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The length from which V8 starts by looking for a run that is already in order. */
    private static int shortestWithRun(JsRuntime runtime) {
        if (runtime.isNode()) {
            return runtime.has(LibraryChange.SHORT_SORT_SKIPS_RUNS) ? 8 : 0;
        }
        return 16;
    }

    /** How Node 10 and Firefox sort a short array. */
    private void insertFromTheEnd(int count) {
        for (int next = 1; next < count; next++) {
            Value item = items[next];
            int place = next;
            for (; place > 0 && compares(items[place - 1], item, BinaryOperator.GREATER); place--) {
                items[place] = items[place - 1];
            }
            items[place] = item;
        }
    }

    private void sort(int start, int end) {
        if (end - start > LONGEST_INSERTION) {
            int middle = (start + end) >>> 1;
            sort(start, middle);
            sort(middle, end);
            merge(start, middle, end);
        } else if (end - start > 1) {
            for (int next = orderFirstRun(start, end); next < end; next++) {
                insertByHalving(start, next);
            }
        }
    }

    /** Returns the end of the ascending or strictly descending run at the start, which it leaves ascending. */
    private int orderFirstRun(int start, int end) {
        boolean descending = precedes(items[start + 1], items[start]);
        int runEnd = start + 2;
        while (runEnd < end && precedes(items[runEnd], items[runEnd - 1]) == descending) {
            runEnd++;
        }
        if (descending) {
            Collections.reverse(Arrays.asList(items).subList(start, runEnd));
        }
        return runEnd;
    }

    private void insertByHalving(int start, int next) {
        Value item = items[next];
        int low = start;
        int high = next;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (precedes(item, items[middle])) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        System.arraycopy(items, low, items, low + 1, next - low);
        items[low] = item;
    }

    private void merge(int start, int middle, int end) {
        Value[] lower = Arrays.copyOfRange(items, start, middle);
        int upper = middle;
        int place = start;
        for (Value item : lower) {
            while (upper < end && precedes(items[upper], item)) {
                items[place++] = items[upper++];
            }
            items[place++] = item;
        }
    }

    private Value compareAsText(String a, String b) {
        realm.run.budget.charge(Math.min(a.length(), b.length()) / 128);
        return JsNumber.of(a.compareTo(b));
    }

    private boolean precedes(Value a, Value b) {
        return compares(a, b, BinaryOperator.LESS);
    }

    /** Whether the comparator's result is less, or greater, than zero. For an unknown result this is a choice. */
    private boolean compares(Value a, Value b, BinaryOperator relation) {
        realm.run.budget.charge(1);
        Value order =
                comparator.isUndefined() ? compareAsText(a.toStr(), b.toStr()) : comparator.call(Undefined.VALUE, a, b);
        if (order instanceof Unknown) {
            return UnknownOperators.apply(relation, order, JsNumber.of(0)).isTruthy();
        }
        double sign = order.toNumber();
        sawTie |= sign == 0 && !Equality.strict(a, b);
        sawNonNumber |= !(order instanceof JsNumber) || Double.isNaN(sign);
        return relation == BinaryOperator.LESS ? sign < 0 : sign > 0;
    }
}
