package predictorder.analyzer.interpreter.node;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.ClassConstructor;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.FrameLayout;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.interpreter.Unit;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.ObjectTemplate;
import predictorder.analyzer.value.OpenEnded;
import predictorder.analyzer.value.PrivateName;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Syntax;

/** The nodes that create functions, classes and the objects of literals. */
public final class Creations {
    private Creations() {}

    public static final class NewClosure extends Expr {
        private final Code code;
        private final int[] sources;
        private final @Nullable Expr key;

        /** {@code sources} locates the cells for {@link FrameLayout#capture}. A computed key names the function. */
        public NewClosure(Code code, int[] sources, @Nullable Expr key) {
            this.code = code;
            this.sources = sources;
            this.key = key;
        }

        @Override
        public Closure eval(Frame frame) {
            return named(frame, key == null ? code.name : ((Key) key.eval(frame)).functionName());
        }

        Closure named(Frame frame, String name) {
            return new Closure(frame.interpreter, code, FrameLayout.capture(frame, sources), name);
        }
    }

    public static final class NewArray extends Expr {
        private final Calls.Items elements;

        public NewArray(Calls.Items elements) {
            this.elements = elements;
        }

        @Override
        public Value eval(Frame frame) {
            return frame.realm().newArray(elements.eval(frame));
        }
    }

    /** An object whose keys are all known. */
    public static final class NewObject extends Expr {
        private final ObjectTemplate template;
        private final Calls.Items values;

        public NewObject(ObjectTemplate template, Calls.Items values) {
            this.template = template;
            this.values = values;
        }

        @Override
        public Value eval(Frame frame) {
            return template.create(frame.realm(), values.eval(frame));
        }
    }

    /** An object literal that starts with a spread. */
    public static final class NewCopy extends Expr {
        private final Expr source;
        private final Site site;

        public NewCopy(Expr source, Site site) {
            this.source = source;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            frame.interpreter.budget.charge(1);
            Value original = source.eval(frame);
            frame.at(site);
            if (original instanceof OpenEnded open && !frame.realm().run.isInPackageCode()) {
                return open.spread();
            }
            JsObject copy = frame.realm().newObject();
            Iterations.copyProperties(frame.realm(), original, copy, List.of());
            return copy;
        }
    }

    public static final class NewRegex extends Expr {
        private final JsString pattern;
        private final JsString flags;
        private final Site site;

        public NewRegex(Expression.RegexLiteral literal, Site site) {
            this.pattern = JsString.of(literal.pattern());
            this.flags = JsString.of(literal.flags());
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            frame.at(site);
            JsObject constructor = frame.realm().intrinsic(Intrinsic.REGEXP).constructor();
            return constructor.construct(new Value[] {pattern, flags}, constructor);
        }
    }

    /** https://tc39.es/ecma262/#sec-gettemplateobject */
    public static final class TemplateStrings extends Expr {
        private final Expression.TaggedTemplate template;

        public TemplateStrings(Expression.TaggedTemplate template) {
            this.template = template;
        }

        @Override
        public Value eval(Frame frame) {
            JsArray strings = frame.interpreter.templates().get(this);
            if (strings == null) {
                AccessLog accesses = frame.interpreter.accesses;
                Realm realm = frame.realm();
                strings = accesses == null ? create(realm) : accesses.makeLazily(this, () -> create(realm));
                frame.interpreter.templates().put(this, strings);
            }
            return strings;
        }

        private JsArray create(Realm realm) {
            JsArray strings = fixedArray(realm, template.cooked());
            JsArray raw = fixedArray(realm, template.raw());
            raw.preventExtensions();
            strings.put(JsString.of("raw"), raw, 0);
            strings.preventExtensions();
            return strings;
        }

        private static JsArray fixedArray(Realm realm, List<? extends @Nullable String> texts) {
            JsArray array = realm.newArray();
            for (String text : texts) {
                Value element = text == null ? Undefined.VALUE : JsString.of(text);
                array.define(JsString.ofIndex(array.length()), Property.data(element, Property.ENUMERABLE));
            }
            array.define(Names.LENGTH, Property.data(JsNumber.of(texts.size()), 0));
            return array;
        }
    }

    public static final class NewPrivateName extends Expr {
        private final String name;

        public NewPrivateName(String name) {
            this.name = name;
        }

        @Override
        public Value eval(Frame frame) {
            return new PrivateName(name);
        }
    }

    /** Makes {@code arguments} from the list in its slot. Parameters that it maps are given by their slots, or -1. */
    public static final class NewArguments extends Expr {
        private final int listSlot;
        private final int[] parameterSlots;
        private final @Nullable Expr callee;

        public NewArguments(int listSlot, int[] parameterSlots, @Nullable Expr callee) {
            this.listSlot = listSlot;
            this.parameterSlots = parameterSlots;
            this.callee = callee;
        }

        @Override
        public Value eval(Frame frame) {
            Value[] values = (Value[]) frame.stateAt(listSlot);
            @Nullable Cell[] parameters = new Cell[Math.min(values.length, parameterSlots.length)];
            for (int i = 0; i < parameters.length; i++) {
                parameters[i] = parameterSlots[i] < 0 ? null : frame.cellAt(parameterSlots[i]);
            }
            return new ArgumentsObject(frame.realm(), values, parameters, callee == null ? null : callee.eval(frame));
        }
    }

    /** A class before it has any members. */
    public static final class NewClass extends Expr {
        private final Expr key;
        private final @Nullable Expr parent;
        private final @Nullable NewClosure constructor;
        private final ClassConstructor.Origin origin;

        public NewClass(Expr key, @Nullable Expr parent, @Nullable NewClosure constructor, Unit unit, Syntax written) {
            this.key = key;
            this.parent = parent;
            this.constructor = constructor;
            this.origin = new ClassConstructor.Origin(unit, written, unit.siteOf(written));
        }

        @Override
        public Value eval(Frame frame) {
            Value inherited = parent == null ? null : parent.eval(frame);
            frame.at(origin.site());
            String name = ((Key) key.eval(frame)).functionName();
            Closure body = constructor == null ? null : constructor.eval(frame);
            return new ClassConstructor(frame.realm(), name, inherited, body, origin);
        }
    }

    /** Runs the static fields and blocks of a class that is otherwise complete. */
    public static final class InitializeStatics extends Stmt {
        private final Expr definition;

        public InitializeStatics(Expr definition) {
            this.definition = definition;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            ((ClassConstructor) definition.eval(frame)).initializeStatics();
            return null;
        }
    }

    /** What a derived constructor gives to {@code new}: the object that it returned, or else its {@code this}. */
    public static final class DerivedResult extends Stmt {
        private final Stmt body;
        private final Expr self;

        public DerivedResult(Stmt body, Expr self) {
            this.body = body;
            this.self = self;
        }

        @Override
        public Jump exec(Frame frame) {
            if (body.exec(frame) == null || frame.result.isUndefined()) {
                frame.result = self.eval(frame);
            } else if (!(frame.result instanceof JsObject)) {
                throw Thrown.typeError("Derived constructors may only return object or undefined");
            }
            return Jump.RETURN;
        }
    }
}
