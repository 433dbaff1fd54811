package predictorder.analyzer.interpreter;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.PrivateName;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.Syntax;

/** A class of the program: https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation */
public final class ClassConstructor extends JsFunction {
    /** A field, or without a key a static block. */
    private record Field(@Nullable Key key, @Nullable Closure initializer) {}

    public final JsObject instancePrototype;

    private final Realm realm;
    private final String name;
    private final Origin origin;
    private final boolean derived;
    private final @Nullable Closure body;
    private final Map<PrivateName, Property> privateMethods = new LinkedHashMap<>();
    private final Map<PrivateName, Property> staticPrivateMethods = new LinkedHashMap<>();
    private final List<Field> fields = new ArrayList<>();
    private final List<Field> staticFields = new ArrayList<>();

    /** Where the class is written. */
    public record Origin(Unit unit, Syntax written, Site site) implements Constant {}

    /** The parent is null without {@code extends}, and the body without a constructor. */
    public ClassConstructor(Realm realm, String name, @Nullable Value parent, @Nullable Closure body, Origin origin) {
        super(inheritedStatics(realm, parent));
        realm.run.budget.allocateObject(512);
        this.realm = realm;
        this.name = name;
        this.origin = origin;
        this.derived = parent != null;
        this.body = body;
        this.instancePrototype = new JsObject(inheritedPrototype(realm, parent));
        instancePrototype.put(Names.CONSTRUCTOR, this, Property.HIDDEN);
        if (body != null) {
            body.home = instancePrototype;
            body.owner = this;
        }
    }

    private static JsObject inheritedStatics(Realm realm, @Nullable Value parent) {
        JsObject functions = realm.prototype(Intrinsic.FUNCTION);
        if (parent instanceof Unknown unknown) {
            return new UnknownParent(functions, unknown);
        }
        return parent instanceof JsObject inherited ? inherited : functions;
    }

    private static @Nullable JsObject inheritedPrototype(Realm realm, @Nullable Value parent) {
        if (parent == null) {
            return realm.prototype(Intrinsic.OBJECT);
        } else if (parent == Null.VALUE) {
            return null;
        } else if (parent instanceof Unknown unknown) {
            return new UnknownParent(realm.prototype(Intrinsic.OBJECT), unknown);
        } else if (!parent.isConstructor()) {
            throw Thrown.typeError("Class extends value " + parent.describe() + " is not a constructor or null");
        }
        Value prototype = realm.get(parent, Names.PROTOTYPE);
        if (prototype instanceof JsObject || prototype == Null.VALUE) {
            return prototype instanceof JsObject object ? object : null;
        }
        throw Thrown.typeError("Class extends value does not have valid prototype property " + prototype.describe());
    }

    public static Thrown superNotCalled() {
        return Thrown.referenceError("Must call super constructor in derived class before accessing 'this' or "
                + "returning from derived constructor");
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int arity() {
        return body == null ? 0 : body.arity();
    }

    /** Whether a parenthesis comes before the first brace of its text, comments aside. */
    public boolean hasParenthesisInHeading() {
        String text = origin.unit.untypedTextOf(origin.written);
        return opensWithParenthesis(text) && opensWithParenthesis(text.replaceAll("(?s)//.*?\n|/\\*.*?\\*/", ""));
    }

    private static boolean opensWithParenthesis(String text) {
        return text.lastIndexOf('(', text.indexOf('{')) >= 0;
    }

    @Override
    public String sourceText() {
        return origin.unit.textOf(origin.written);
    }

    @Override
    public Site definition() {
        return origin.site;
    }

    @Override
    protected void install() {
        super.install();
        put(Names.PROTOTYPE, instancePrototype, 0);
    }

    @Override
    public boolean isConstructor() {
        return true;
    }

    @Override
    public Value call(Value self, Value... arguments) {
        throw Thrown.typeError(
                name.isEmpty()
                        ? "Class constructors cannot be invoked without 'new'"
                        : "Class constructor " + name + " cannot be invoked without 'new'");
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        if (derived && body != null) {
            return body.invoke(Undefined.VALUE, arguments, newTarget);
        }
        JsObject instance = derived
                ? constructParent(Null.or(getPrototype()), arguments, newTarget)
                : Closure.allocate(realm, newTarget);
        initialize(instance);
        return body == null ? instance : Closure.constructed(body.invoke(instance, arguments, newTarget), instance);
    }

    public JsObject constructParent(Value parent, Value[] arguments, JsObject newTarget) {
        if (parent instanceof UnknownParent unknown) {
            unknown.parent.call(Undefined.VALUE, arguments);
            return Closure.allocate(realm, newTarget);
        }
        if (!parent.isConstructor()) {
            String shown =
                    parent instanceof JsFunction function && !function.name().isEmpty() ? function.name() : "null";
            String child = name.isEmpty() ? "anonymous class" : name;
            throw Thrown.typeError("Super constructor " + shown + " of " + child + " is not a constructor");
        }
        return (JsObject) parent.construct(arguments, newTarget);
    }

    public void addField(boolean isStatic, @Nullable Key key, @Nullable Closure initializer) {
        (isStatic ? staticFields : fields).add(new Field(key, initializer));
    }

    public void addPrivateMethod(boolean isStatic, PrivateName key, Property method) {
        Map<PrivateName, Property> methods = isStatic ? staticPrivateMethods : privateMethods;
        key.declareMethodOf(name, isStatic);
        Property other = methods.get(key);
        methods.put(key, other == null ? method : Objects.requireNonNull(method.appliedTo(other, true)));
    }

    /** Gives a new instance its private methods and fields. */
    public void initialize(JsObject instance) {
        initialize(instance, privateMethods, fields);
    }

    public void initializeStatics() {
        initialize(this, staticPrivateMethods, staticFields);
    }

    private void initialize(JsObject target, Map<PrivateName, Property> methods, List<Field> all) {
        realm.run.budget.charge((long) methods.size() + all.size());
        if (!methods.isEmpty()) {
            for (Map.Entry<PrivateName, Property> method : methods.entrySet()) {
                method.getKey().addTo(target, method.getValue());
            }
        }
        for (int i = 0; i < all.size(); i++) {
            Field field = all.get(i);
            Value key = field.key == null ? Undefined.VALUE : field.key;
            Value value = field.initializer == null ? Undefined.VALUE : field.initializer.call(target, key);
            if (field.key instanceof PrivateName privateName) {
                privateName.addTo(target, Property.data(value, Property.WRITABLE));
            } else if (field.key != null) {
                target.defineOrThrow(field.key, Property.data(value, Property.ALL));
            }
        }
    }
}
