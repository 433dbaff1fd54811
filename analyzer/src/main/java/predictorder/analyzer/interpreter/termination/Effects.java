package predictorder.analyzer.interpreter.termination;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.node.ExpressionText;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * A conservative account of what a loop or a call can do from now on. It understands code that works on inert values:
 * primitives, dates and arrays of primitives, which no operator can turn into a call. It follows calls into the
 * functions that their names stand for at this moment. Anything else makes the code opaque.
 */
final class Effects {
    /** Native functions whose results vary although they change nothing. */
    private static final Set<String> VARYING = Set.of("now", "Date", "hrtime", "bigint", "uptime", "random");

    /** Native functions that print or queue something, and neither call back at once nor end the program. */
    private static final Set<String> OUTWARD = Set.of(
            "log",
            "info",
            "debug",
            "warn",
            "error",
            "write",
            "alert",
            "setTimeout",
            "setInterval",
            "setImmediate",
            "nextTick",
            "queueMicrotask",
            "requestAnimationFrame");

    /** Each place that it writes, by the text of the target. */
    final Map<ValueLocation, String> written = new LinkedHashMap<>();

    /** The places that more than one part of it writes. */
    final Set<ValueLocation> rewritten = new HashSet<>();

    /** What it reads other than to print it or to compute an outer variable, so that it may decide the way taken. */
    final Set<ValueLocation> steering = new HashSet<>();

    boolean steeredByChance;
    boolean actsOutwardly;
    boolean breaks;
    boolean continues;

    /** Whether it may return, throw, jump to a label, or do something on its way out. */
    boolean escapes;

    /** Whether everything that it computes is a number, given that its inputs are. */
    boolean numeric = true;

    private final Set<ValueLocation> followed = new HashSet<>();
    private final Set<List<Value>> calls = new HashSet<>();
    private boolean opaque;
    private boolean watchesClock;
    private boolean steers = true;
    private int breakable;
    private Surroundings here;

    Effects(Surroundings surroundings) {
        here = surroundings;
    }

    boolean isUnderstood() {
        return !opaque && Collections.disjoint(followed, written.keySet());
    }

    /** Whether skipping it loses nothing but values. How long code takes that watches the clock is no such value. */
    boolean onlyComputes() {
        return isUnderstood() && !actsOutwardly && !escapes && !watchesClock;
    }

    /** Whether it takes the same way every time, given what a loop around it writes. */
    boolean isSteadyUnder(Effects loop) {
        return !steeredByChance && Collections.disjoint(steering, loop.written.keySet());
    }

    static boolean isInert(@Nullable Value value) {
        if (value instanceof JsArray array) {
            for (long index = 0; index < array.length(); index++) {
                if (array.denseAt(index) == null || array.denseAt(index) instanceof JsObject) {
                    return false;
                }
            }
            return true;
        }
        return value instanceof JsObject object
                ? isDate(object)
                : value != null && !(value instanceof Unknown unknown && unknown.mayBeThenable());
    }

    static boolean isDate(JsObject object) {
        return !(object instanceof ExoticObject) && object.constructorName().equals("Date");
    }

    void add(@Nullable Syntax node) {
        if (node == null || opaque) {
            return;
        } else if (node instanceof Statement.ExpressionStatement statement) {
            addForEffect(statement.expression());
        } else if (node instanceof Expression expression) {
            expression(expression);
        } else if (node instanceof Statement.Declaration declaration) {
            if (declaration.value() != null) {
                assign(declaration.target(), declaration.value());
            }
        } else if (node instanceof Statement.Loop || node instanceof Statement.Switch) {
            breakable++;
            addChildren(node);
            breakable--;
        } else {
            statement(node);
        }
    }

    /** An expression whose value is dropped. */
    void addForEffect(@Nullable Expression node) {
        Pattern target = node instanceof Expression.Assignment assignment
                ? assignment.target()
                : node instanceof Expression.Update update ? update.target() : null;
        boolean outer = steers;
        steers = target == null || (target instanceof Expression.Identifier name && here.isInner(name));
        add(node);
        steers = outer;
    }

    private void addChildren(Syntax node) {
        here.open(node);
        for (Syntax child : Tree.children(node)) {
            add(child);
        }
    }

    /** A block that always leaves the loop runs at most once and last, so what it does is no part of going round. */
    private boolean isWayOut(Syntax node) {
        if (here.isWholeCall()
                || !(node instanceof Statement.Block block)
                || block.body().size() < 2) {
            return false;
        }
        for (Syntax inside : Tree.descendants(block)) {
            if (inside instanceof Statement.Continue || (inside instanceof Statement.Break && breakable > 0)) {
                return false;
            }
        }
        Statement last = block.body().get(block.body().size() - 1);
        return last instanceof Statement.Return
                || last instanceof Statement.Throw
                || (last instanceof Statement.Break jump && jump.label() == null);
    }

    private void statement(Syntax node) {
        if (node instanceof Statement.Break jump) {
            breaks |= breakable == 0;
            escapes |= jump.label() != null && !here.isWholeCall();
        } else if (node instanceof Statement.Continue jump) {
            continues = true;
            escapes |= jump.label() != null && !here.isWholeCall();
        } else if (node instanceof Statement.Return exit) {
            escapes |= !here.isWholeCall();
            numeric &= isNumeric(exit.value());
        } else if (node instanceof Statement.Throw || isWayOut(node)) {
            escapes = true;
            return;
        } else {
            opaque |= !(node instanceof Statement.Block
                    || node instanceof Statement.If
                    || node instanceof Statement.Case
                    || node instanceof Statement.Labelled);
        }
        addChildren(node);
    }

    private void expression(Expression node) {
        if (node instanceof Expression.Identifier
                || node instanceof Expression.Member
                || node instanceof Expression.This) {
            read(node);
        } else if (node instanceof Expression.Assignment assignment) {
            if (assignment.operator() != null && assignment.target() instanceof Expression target) {
                read(target);
            }
            assign(assignment.target(), assignment.value());
        } else if (node instanceof Expression.Update update) {
            read((Expression) update.target());
            write(update.target());
        } else if (node instanceof Expression.Call call) {
            call(call.callee(), call.arguments());
        } else if (node instanceof Expression.New made) {
            opaque |= !(resolve(made.callee()) instanceof NativeFunction type
                    && type.name().equals("Date"));
            call(made.callee(), made.arguments());
        } else {
            opaque |= !isPlainOperation(node);
            addChildren(node);
        }
    }

    private static boolean isPlainOperation(Expression node) {
        if (node instanceof Expression.Unary unary) {
            return unary.operator() != Operator.DELETE;
        }
        return node instanceof Expression.Binary
                || node instanceof Expression.NumberLiteral
                || node instanceof Expression.StringLiteral
                || node instanceof Expression.BooleanLiteral
                || node instanceof Expression.BigIntLiteral
                || node instanceof Expression.NullLiteral
                || node instanceof Expression.Template
                || node instanceof Expression.Conditional
                || node instanceof Expression.Index;
    }

    /** Variables and calls count as numbers here, because each is checked where it gets its value. */
    private static boolean isNumeric(@Nullable Expression node) {
        if (node instanceof Expression.Binary binary) {
            boolean relation = binary.operator().compareTo(Operator.LESS) >= 0
                    && binary.operator().compareTo(Operator.INSTANCEOF) <= 0;
            return !relation && isNumeric(binary.left()) && isNumeric(binary.right());
        } else if (node instanceof Expression.Conditional choice) {
            return isNumeric(choice.then()) && isNumeric(choice.otherwise());
        } else if (node instanceof Expression.Unary unary) {
            return unary.operator() == Operator.NEGATE || unary.operator() == Operator.BIT_NOT;
        }
        return node instanceof Expression.NumberLiteral
                || node instanceof Expression.Identifier
                || node instanceof Expression.Member
                || node instanceof Expression.Update
                || node instanceof Expression.Call;
    }

    private void assign(Pattern target, Expression value) {
        numeric &= isNumeric(value);
        add(value);
        write(target);
    }

    private void write(Pattern target) {
        if (target instanceof Expression.Identifier name && here.isInner(name)) {
            return;
        }
        ValueLocation location = target instanceof Expression path ? locate(path) : null;
        if (location == null || location.holder() instanceof JsArray) {
            opaque = true;
        } else {
            noteWrite(location, ExpressionText.of(target));
        }
    }

    private void noteWrite(ValueLocation location, String name) {
        if (written.put(location, name) != null) {
            rewritten.add(location);
        }
    }

    private void read(Expression node) {
        ValueLocation location = locate(node);
        if (location == null) {
            if (node instanceof Expression.Member member) {
                add(member.object());
            } else {
                opaque |= !(node instanceof Expression.Identifier name && here.isInner(name));
            }
            return;
        }
        Value value = location.get();
        opaque |= !isInert(value);
        numeric &=
                value instanceof JsNumber || (value instanceof Unknown unknown && unknown.type() == UnknownType.NUMBER);
        if (steers) {
            steering.add(location);
            if (value instanceof JsArray array) {
                steering.add(new ValueLocation(array, Names.LENGTH));
            }
        }
    }

    /** The place that a name, or a path of names through objects, stands for. */
    private @Nullable ValueLocation locate(Expression node) {
        if (node instanceof Expression.Member member) {
            return resolve(member.object()) instanceof JsObject object && !isDate(object)
                    ? Surroundings.property(object, JsString.of(member.name()))
                    : null;
        }
        return node instanceof Expression.Identifier || node instanceof Expression.This ? here.locate(node) : null;
    }

    /** The value at a path. If it is an object other than a date, the code is understood only while it stays there. */
    private @Nullable Value resolve(Expression node) {
        ValueLocation location = locate(node);
        Value value = location == null ? null : location.get();
        if (location != null && value instanceof JsObject object && !isDate(object)) {
            followed.add(location);
        }
        return value;
    }

    private void call(Expression callee, List<Expression> arguments) {
        Value function = resolve(callee);
        Value self = callee instanceof Expression.Member method ? resolve(method.object()) : null;
        boolean outer = steers;
        if (function instanceof NativeFunction known && OUTWARD.contains(known.name())) {
            actsOutwardly = true;
            steers = false;
        } else if (function instanceof NativeFunction known && known.name().equals("push") && self instanceof JsArray) {
            actsOutwardly = true;
            noteWrite(new ValueLocation(self, Names.LENGTH), ExpressionText.of(callee));
        } else if (function instanceof Closure closure) {
            steers = true;
            enter(closure, self == null ? Undefined.VALUE : self);
        } else if (!here.isOwnName(callee)) {
            callQuietNative(callee, function);
        }
        for (Expression argument : arguments) {
            boolean handedOver = actsOutwardly
                    && function instanceof NativeFunction known
                    && OUTWARD.contains(known.name())
                    && (argument instanceof Expression.FunctionLiteral || resolve(argument) instanceof Closure);
            if (!handedOver) {
                numeric &= isNumeric(argument);
                add(argument);
            }
        }
        steers = outer;
    }

    private void callQuietNative(Expression callee, @Nullable Value resolved) {
        Value function = resolved;
        if (function == null && callee instanceof Expression.Member method) {
            add(method.object());
            function = methodOfInertValues(method.name());
        }
        if (function instanceof NativeFunction known && VARYING.contains(known.name())) {
            steeredByChance |= steers;
            watchesClock |= steers && !known.name().equals("random");
        } else if (!(function instanceof NativeFunction conversion
                && conversion.name().equals("Number"))) {
            UnknownType result = function instanceof NativeFunction known ? known.pureResult() : null;
            opaque |= result != UnknownType.NUMBER && result != UnknownType.STRING && result != UnknownType.BOOLEAN;
            numeric &= result == UnknownType.NUMBER;
        }
    }

    private @Nullable Value methodOfInertValues(String name) {
        for (Intrinsic type : List.of(Intrinsic.DATE, Intrinsic.NUMBER, Intrinsic.STRING)) {
            Value method = here.realm().prototype(type).peek(JsString.of(name));
            if (!method.isUndefined() && !name.startsWith("set")) {
                return method;
            }
        }
        return null;
    }

    private void enter(Closure closure, Value self) {
        if (calls.add(List.of(closure, self))) {
            Surroundings outer = here;
            here = new Surroundings(closure.interpreter, closure.code, closure.captured, self);
            addCall();
            here = outer;
        }
    }

    /** Adds the whole of the function that the surroundings belong to. */
    void addCall() {
        Code code = here.code;
        opaque |= code.async || code.generator || !code.isFunction();
        for (Pattern parameter : code.parameters) {
            if (parameter instanceof Pattern.Defaulted defaulted) {
                assign(defaulted.target(), defaulted.fallback());
            } else {
                opaque |= !(parameter instanceof Expression.Identifier);
            }
        }
        breakable++;
        for (Statement statement : code.body) {
            add(statement);
        }
        breakable--;
    }
}
