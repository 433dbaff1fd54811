package predictorder.analyzer.interpreter.node;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.PropertyCache;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Refusals;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownMembers;
import predictorder.grammar.syntax.Goal;

/** The nodes that read and write properties. */
public final class Accesses {
    private Accesses() {}

    /** A property of the value of an expression. */
    public abstract static class Access extends AssignmentTarget {
        public final Expr object;
        final Site site;

        Access(Expr object, Site site) {
            this.object = object;
            this.site = site;
        }

        /** Reads the property of a base that is already evaluated. */
        abstract Value read(Frame frame, Value base);

        @Override
        public Value eval(Frame frame) {
            return read(frame, object.operand(frame));
        }
    }

    /** An access whose key is the same whenever it is evaluated, so that only its object has to come first. */
    public abstract static class FixedAccess extends Access {
        FixedAccess(Expr object, Site site) {
            super(object, site);
        }

        abstract void write(Frame frame, Value base, Value value);

        @Override
        final Value assign(Frame frame, Expr source) {
            Value base = object.operand(frame);
            Value value = source.operand(frame);
            write(frame, base, value);
            return value;
        }

        @Override
        final void store(Frame frame, Value value) {
            write(frame, object.operand(frame), value);
        }
    }

    /** {@code object.name}. */
    public static class Named extends FixedAccess {
        private final JsString name;
        final boolean isLength;
        private final boolean strict;
        private final PropertyCache reads;
        private @Nullable PropertyCache writes;

        public Named(Expr object, JsString name, boolean strict, Site site) {
            super(object, site);
            this.name = name;
            this.isLength = name.equals(Names.LENGTH);
            this.strict = strict;
            this.reads = new PropertyCache(name);
        }

        @Override
        public Value eval(Frame frame) {
            Value base = object.operand(frame);
            Value held = base instanceof JsObject holder ? reads.peek(holder) : null;
            return held != null ? held : read(frame, base);
        }

        @Override
        @Nullable
        Value peek(Frame frame) {
            Value base = Counting.peek(object, frame);
            if (isLength && base instanceof JsArray array) {
                return JsNumber.of(array.length());
            }
            if (isLength && base instanceof JsString text) {
                return JsNumber.of(text.length());
            }
            return Counting.isPlain(base) ? ((JsObject) Objects.requireNonNull(base)).peek(name) : null;
        }

        @Override
        AccessLog.@Nullable Place counterIn(Frame frame) {
            return Counting.placeOf(Counting.peek(object, frame), name, frame);
        }

        @Override
        Value read(Frame frame, Value base) {
            frame.at(site);
            if (base instanceof JsObject holder) {
                return isLength && base instanceof JsArray array ? JsNumber.of(array.length()) : reads.get(holder);
            }
            if (base instanceof JsString string) {
                return isLength
                        ? JsNumber.of(string.length())
                        : reads.get(frame.realm().prototype(Intrinsic.STRING), base);
            }
            return frame.realm().get(base, name);
        }

        @Override
        void write(Frame frame, Value base, Value value) {
            frame.at(site);
            if (!(base instanceof JsObject holder)) {
                setOnPrimitive(frame.realm(), base, name, value, strict);
                return;
            }
            if (writes == null) {
                writes = new PropertyCache(name);
            }
            frame.interpreter.budget.charge(1);
            announceStore(frame, holder, name, value);
            if (!writes.set(holder, value) && strict) {
                throw Refusals.assignment(holder, name);
            }
        }

        @Override
        boolean delete(Frame frame) {
            Value base = object.operand(frame);
            frame.at(site);
            return remove(frame.realm(), base, name, strict);
        }
    }

    /** {@code object[key]}. */
    public static final class Keyed extends Access {
        private final Expr key;
        private final boolean strict;

        public Keyed(Expr object, Expr key, boolean strict, Site site) {
            super(object, site);
            this.key = key;
            this.strict = strict;
        }

        @Override
        Value read(Frame frame, Value base) {
            Value name = key.operand(frame);
            int index = indexOf(name);
            if (index >= 0 && base instanceof JsArray array) {
                Value element = array.denseAt(index);
                if (element != null) {
                    return element;
                }
            }
            frame.at(site);
            if (index >= 0 && base instanceof JsObject holder) {
                return holder.getIndex(index);
            } else if (index >= 0 && base instanceof JsString string && index < string.length()) {
                return string.characterAt(index);
            } else if (isMissing(base)) {
                return frame.realm().get(base, JsString.of(name.describe()));
            }
            if (name instanceof Unknown unknown) {
                return UnknownMembers.read(base, unknown);
            }
            Key converted = name.toKeyOf(base);
            return ForeignObjects.showProperty(
                    frame.realm(), base, converted, frame.realm().get(base, converted));
        }

        @Override
        Value assign(Frame frame, Expr source) {
            Value base = object.operand(frame);
            Value name = key.operand(frame);
            Value value = source.operand(frame);
            write(frame, base, name, value);
            return value;
        }

        @Override
        void store(Frame frame, Value value) {
            write(frame, object.operand(frame), key.operand(frame), value);
        }

        private void write(Frame frame, Value base, Value name, Value value) {
            frame.at(site);
            if (!(base instanceof JsObject holder)) {
                Key converted = isMissing(base) ? JsString.of(name.describe()) : name.toKey();
                setOnPrimitive(frame.realm(), base, converted, value, strict);
                return;
            }
            int index = indexOf(name);
            Key converted = index >= 0 ? null : name.toKeyOf(base);
            // A new element takes a few bytes, and any other new property an entry in a table.
            frame.interpreter.budget.charge(index >= 0 && base instanceof JsArray ? 1 : 4);
            if (frame.interpreter.observer != null) {
                announceStore(frame, holder, converted == null ? JsString.ofIndex(index) : converted, value);
            }
            boolean stored = converted == null ? holder.setIndex(index, value) : holder.set(converted, value, holder);
            if (!stored && strict) {
                throw Refusals.assignment(holder, converted == null ? name.toKey() : converted);
            }
        }

        @Override
        boolean delete(Frame frame) {
            Value base = object.operand(frame);
            Value name = key.operand(frame);
            frame.at(site);
            return remove(frame.realm(), base, name, strict);
        }

        private static int indexOf(Value name) {
            return name instanceof JsNumber number && (int) number.value == number.value ? (int) number.value : -1;
        }
    }

    /** Converts the key of a pinned access in its temporary, so that a read and a write convert it only once. */
    public static final class ConvertKey extends Stmt {
        private final Keyed access;

        public ConvertKey(Keyed access) {
            this.access = access;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            if (access.key.operand(frame) instanceof JsObject key && !isMissing(access.object.operand(frame))) {
                ((AssignmentTarget) access.key).store(frame, key.toKey());
            }
            return null;
        }
    }

    /** {@code object.constructor}, which can tell in which realm the object was made. */
    public static final class ClassProbe extends Named {
        private boolean isOnlyNamed;

        public ClassProbe(Expr object, boolean strict, Site site) {
            super(object, Names.CONSTRUCTOR, strict, site);
        }

        /** Only the class's name is read, which is the same in every realm. */
        public void readOnlyName() {
            isOnlyNamed = true;
        }

        @Override
        Value read(Frame frame, Value base) {
            Value type = super.read(frame, base);
            return isOnlyNamed ? type : ForeignObjects.showProperty(frame.realm(), base, Names.CONSTRUCTOR, type);
        }
    }

    /** {@code object.caller} or {@code object.arguments}, which on a running sloppy function look into the stack. */
    public static final class StackProbe extends Named {
        private final boolean ofCaller;

        public StackProbe(Expr object, JsString name, boolean strict, Site site) {
            super(object, name, strict, site);
            this.ofCaller = name.toStr().equals("caller");
        }

        @Override
        Value read(Frame frame, Value base) {
            Frame running = frame;
            while (running != null && running.function != base) {
                running = running.caller;
            }
            if (running == null || !running.function.exposesStack()) {
                // Where "caller" and "arguments" are inherited (LanguageChange.INHERITED_CALLER), they still read as
                // null.
                boolean idle = base instanceof Closure function
                        && function.exposesStack()
                        && !function.hasOwn(JsString.of(ofCaller ? "caller" : "arguments"));
                return idle ? Null.VALUE : super.read(frame, base);
            } else if (!ofCaller) {
                frame.at(site);
                throw Stop.unsupported("function.arguments");
            }
            Closure caller = running.caller == null ? null : running.caller.function;
            boolean shown = caller != null
                    && !caller.code.scope.isStrict()
                    && (caller.code.isFunction() || caller.code.is(Goal.COMMONJS));
            return Null.or(shown ? caller : null);
        }
    }

    static void announceStore(Frame frame, Value holder, Key key, Value value) {
        if (frame.interpreter.observer != null) {
            frame.interpreter.observer.stores(holder, key, null, value, frame.interpreter.run.site);
        }
    }

    /** Whether a base is surely null or undefined. Asking an unknown one would be a choice. */
    public static boolean isMissing(Value base) {
        return base == Undefined.VALUE || base == Null.VALUE;
    }

    static void setOnPrimitive(Realm realm, Value base, Key key, Value value, boolean strict) {
        if (base instanceof Unknown unknown) {
            unknown.set(key, value);
            return;
        }
        if (isMissing(base)) {
            throw Thrown.typeError(
                    realm.has(LanguageChange.NULLISH_ACCESS_MESSAGE)
                            ? "Cannot set properties of " + base.toStr() + " (setting '" + key.describe() + "')"
                            : "Cannot set property '" + key.describe() + "' of " + base.toStr());
        }
        JsObject boxed = realm.toObject(base);
        if (!boxed.set(key, value, base) && strict) {
            String problem = boxed.hasOwn(key)
                    ? "Cannot assign to read only property '" + key.describe() + "' of "
                    : "Cannot create property '" + key.describe() + "' on ";
            throw Thrown.typeError(problem + base.typeOf() + " '" + base.describe() + "'");
        }
    }

    private static boolean remove(Realm realm, Value base, Value name, boolean strict) {
        if (base instanceof Unknown unknown) {
            unknown.set(name.toKey(), Undefined.VALUE);
            return true;
        }
        JsObject object = realm.toObject(base);
        Key key = name.toKeyOf(object);
        boolean deleted = object.delete(key);
        if (!deleted && strict) {
            throw Refusals.deletion(object, key);
        }
        return deleted;
    }
}
