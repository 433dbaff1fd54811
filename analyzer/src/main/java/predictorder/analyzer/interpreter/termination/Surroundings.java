package predictorder.analyzer.interpreter.termination;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.FrameLayout;
import predictorder.analyzer.interpreter.Interpreter;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Syntax;

/** Finds what the names in a piece of code stand for at this moment, without running any of the program. */
final class Surroundings {
    final Code code;

    private final Interpreter interpreter;
    private final Cell[] captured;
    private final @Nullable Frame frame;
    private final Scope scope;
    private final Value self;

    /** The scopes that the piece opens itself, whose variables are gone when it has ended. */
    private final Set<Scope> inner = new HashSet<>();

    /** Those of a loop in a running frame. */
    Surroundings(Frame frame, Scope scope) {
        this(frame.interpreter, frame.function.code, frame.captured, frame, scope, Undefined.VALUE);
    }

    /** Those of a whole call. */
    Surroundings(Interpreter interpreter, Code code, Cell[] captured, Value self) {
        this(interpreter, code, captured, null, code.scope.variables(), self);
    }

    private Surroundings(
            Interpreter interpreter, Code code, Cell[] captured, @Nullable Frame frame, Scope scope, Value self) {
        this.interpreter = interpreter;
        this.code = code;
        this.captured = captured;
        this.frame = frame;
        this.scope = scope;
        this.self = self;
    }

    Realm realm() {
        return interpreter.realm;
    }

    boolean isWholeCall() {
        return frame == null;
    }

    void open(Syntax node) {
        Scope opened = code.unit.scopes().blockOf(node);
        if (opened != null) {
            inner.add(opened);
        }
    }

    /** Whether the variable belongs to the piece itself. */
    boolean isInner(Expression.Identifier name) {
        Binding binding = code.unit.scopes().bindingOf(name);
        if (binding == null || binding.kind() == Binding.Kind.OWN_NAME || binding.kind() == Binding.Kind.IMPLICIT) {
            return false;
        }
        return frame == null ? binding.scope().function() == code.scope : inner.contains(binding.scope());
    }

    /** The place of an outer variable or of {@code this}; null if it has none that is sure. */
    @Nullable
    ValueLocation locate(Expression node) {
        if (!(node instanceof Expression.Identifier name)) {
            Binding receiver = Objects.requireNonNull(scope.find(Binding.THIS));
            return frame == null && receiver.scope().function() == code.scope
                    ? ValueLocation.of(new Cell(self))
                    : locate(receiver);
        }
        if (isInner(name) || !scope.objectsBefore(name.name()).isEmpty()) {
            return null;
        }
        Binding binding = code.unit.scopes().bindingOf(name);
        if (binding != null && !binding.isGlobal()) {
            return locate(binding);
        }
        Cell lexical = interpreter.globals.lexical(name.name());
        return lexical != null ? ValueLocation.of(lexical) : property(realm().global, JsString.of(name.name()));
    }

    private @Nullable ValueLocation locate(Binding binding) {
        FrameLayout layout = code.compiled().layout;
        int location = layout.locationOf(binding);
        if (location < 0) {
            return ValueLocation.of(captured[~location]);
        } else if (frame == null) {
            return null;
        }
        return layout.isInCell(binding) ? ValueLocation.of(frame.cellAt(location)) : new ValueLocation(frame, location);
    }

    /** Whether a name is that of the function expression whose call this is. */
    boolean isOwnName(Expression node) {
        return frame == null
                && node instanceof Expression.Identifier name
                && code.unit.scopes().bindingOf(name) == code.scope.head().own(name.name())
                && code.scope.head().own(name.name()) != null;
    }

    /** Null if reading the property would run a getter or a trap of the program. */
    static @Nullable ValueLocation property(JsObject object, Key key) {
        for (JsObject link = object; link != null; link = link.getPrototype()) {
            Property own = link instanceof ExoticObject ? null : link.getOwn(key);
            if (link instanceof ExoticObject || (own != null && own.getter() instanceof Closure)) {
                return null;
            } else if (own != null) {
                break;
            }
        }
        return new ValueLocation(object, key);
    }
}
