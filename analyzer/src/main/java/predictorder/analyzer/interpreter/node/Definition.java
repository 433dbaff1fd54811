package predictorder.analyzer.interpreter.node;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.ClassConstructor;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.PrivateName;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.PropertyDefinition.Kind;

/** Adds one member to an object literal or a class that is being built. */
public final class Definition extends Stmt {
    private final Expr owner;
    private final Kind kind;
    private final boolean isStatic;
    private final @Nullable Expr key;
    private final @Nullable Expr value;
    private final Site site;

    /** The key gives a {@link Key}. The value of a method, accessor, field or static block is a new closure. */
    public Definition(Expr owner, Kind kind, boolean isStatic, @Nullable Expr key, @Nullable Expr value, Site site) {
        this.owner = owner;
        this.kind = kind;
        this.isStatic = isStatic;
        this.key = key;
        this.value = value;
        this.site = site;
    }

    @Override
    public @Nullable Jump exec(Frame frame) {
        JsObject object = (JsObject) owner.eval(frame);
        Key name = key == null ? null : (Key) key.eval(frame);
        frame.interpreter.budget.charge(1);
        if (kind == Kind.FIELD || kind == Kind.STATIC_BLOCK) {
            ClassConstructor definition = (ClassConstructor) object;
            boolean ofClass = isStatic || kind == Kind.STATIC_BLOCK;
            Closure initializer =
                    value == null ? null : method(frame, ofClass ? object : definition.instancePrototype, "");
            definition.addField(ofClass, name, initializer);
        } else if (kind == Kind.VALUE) {
            object.put(Objects.requireNonNull(name), evaluate(frame), Property.ALL);
        } else if (name != null) {
            defineMethod(frame, object, name);
        } else if (kind == Kind.SPREAD) {
            Iterations.copyProperties(frame.realm(), evaluate(frame), object, List.of());
        } else {
            Value prototype = evaluate(frame);
            if (prototype instanceof JsObject || prototype == Null.VALUE) {
                object.setPrototype(prototype instanceof JsObject inherited ? inherited : null);
            }
        }
        return null;
    }

    private Value evaluate(Frame frame) {
        Value result = Objects.requireNonNull(value).eval(frame);
        frame.at(site);
        return result;
    }

    private void defineMethod(Frame frame, JsObject object, Key name) {
        JsObject home =
                object instanceof ClassConstructor definition && !isStatic ? definition.instancePrototype : object;
        int flags = object instanceof ClassConstructor ? Property.HIDDEN : Property.ALL;
        Property member;
        if (kind == Kind.GETTER) {
            member = Property.accessor(method(frame, home, "get " + name.functionName()), null, flags);
        } else if (kind == Kind.SETTER) {
            member = Property.accessor(null, method(frame, home, "set " + name.functionName()), flags);
        } else {
            member = Property.data(method(frame, home, name.functionName()), name instanceof PrivateName ? 0 : flags);
        }
        frame.at(site);
        if (name instanceof PrivateName privateName) {
            ((ClassConstructor) object).addPrivateMethod(isStatic, privateName, member);
        } else {
            home.defineOrThrow(name, member);
        }
    }

    private Closure method(Frame frame, JsObject home, String name) {
        Closure method = ((Creations.NewClosure) Objects.requireNonNull(value)).named(frame, name);
        method.home = home;
        return method;
    }
}
