package predictorder.analyzer.interpreter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.ObjectTemplate;
import predictorder.analyzer.value.PrivateName;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Syntax;

/** The nodes that create functions, classes and the objects of literals. */
final class Creations {
    private Creations() {}

    static final class NewClosure extends Expr {
        private final Code code;
        private final int[] sources;
        private final @Nullable Expr key;

        /** The sources are as {@link Layout#capture} takes them. A computed key gives the function its name. */
        NewClosure(Code code, int[] sources, @Nullable Expr key) {
            this.code = code;
            this.sources = sources;
            this.key = key;
        }

        @Override
        Closure eval(Frame frame) {
            return named(frame, key == null ? code.name : ((Key) key.eval(frame)).functionName());
        }

        Closure named(Frame frame, String name) {
            return new Closure(frame.interpreter, code, Layout.capture(frame, sources), name);
        }
    }

    static final class NewArray extends Expr {
        private final Calls.Items elements;

        NewArray(Calls.Items elements) {
            this.elements = elements;
        }

        @Override
        Value eval(Frame frame) {
            return frame.realm().newArray(elements.eval(frame));
        }
    }

    /** An object whose keys are all known. */
    static final class NewObject extends Expr {
        private final ObjectTemplate template;
        private final Calls.Items values;

        NewObject(ObjectTemplate template, Calls.Items values) {
            this.template = template;
            this.values = values;
        }

        @Override
        Value eval(Frame frame) {
            return template.create(frame.realm(), values.eval(frame));
        }
    }

    static final class NewRegex extends Expr {
        private final JsString pattern;
        private final JsString flags;
        private final Site site;

        NewRegex(Expression.RegexLiteral literal, Site site) {
            this.pattern = JsString.of(literal.pattern());
            this.flags = JsString.of(literal.flags());
            this.site = site;
        }

        @Override
        Value eval(Frame frame) {
            frame.at(site);
            JsObject constructor = frame.realm().intrinsic(Intrinsic.REGEXP).constructor();
            return constructor.construct(new Value[] {pattern, flags}, constructor);
        }
    }

    /** https://tc39.es/ecma262/#sec-gettemplateobject */
    static final class TemplateStrings extends Expr {
        private final Expression.TaggedTemplate template;

        TemplateStrings(Expression.TaggedTemplate template) {
            this.template = template;
        }

        @Override
        Value eval(Frame frame) {
            JsArray strings = frame.interpreter.templates().get(this);
            if (strings == null) {
                strings = fixedArray(frame.realm(), template.cooked());
                JsArray raw = fixedArray(frame.realm(), template.raw());
                raw.preventExtensions();
                strings.put(JsString.of("raw"), raw, 0);
                strings.preventExtensions();
                frame.interpreter.templates().put(this, strings);
            }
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

    static final class NewPrivateName extends Expr {
        private final String name;

        NewPrivateName(String name) {
            this.name = name;
        }

        @Override
        Value eval(Frame frame) {
            return new PrivateName(name);
        }
    }

    /** Makes {@code arguments} from the list in its slot. Parameters that it maps are given by their slots, or -1. */
    static final class NewArguments extends Expr {
        private final int listSlot;
        private final int[] parameterSlots;
        private final @Nullable Expr callee;

        NewArguments(int listSlot, int[] parameterSlots, @Nullable Expr callee) {
            this.listSlot = listSlot;
            this.parameterSlots = parameterSlots;
            this.callee = callee;
        }

        @Override
        Value eval(Frame frame) {
            Value[] values = (Value[]) frame.stateAt(listSlot);
            @Nullable Cell[] parameters = new Cell[Math.min(values.length, parameterSlots.length)];
            for (int i = 0; i < parameters.length; i++) {
                parameters[i] = parameterSlots[i] < 0 ? null : frame.cellAt(parameterSlots[i]);
            }
            return new ArgumentsObject(frame.realm(), values, parameters, callee == null ? null : callee.eval(frame));
        }
    }

    /** A class before it has any members. */
    static final class NewClass extends Expr {
        private final Expr key;
        private final @Nullable Expr parent;
        private final @Nullable NewClosure constructor;
        private final Unit unit;
        private final Syntax written;
        final Site site;

        NewClass(Expr key, @Nullable Expr parent, @Nullable NewClosure constructor, Unit unit, Syntax written) {
            this.key = key;
            this.parent = parent;
            this.constructor = constructor;
            this.unit = unit;
            this.written = written;
            this.site = unit.siteOf(written);
        }

        String sourceText() {
            return unit.textOf(written);
        }

        @Override
        Value eval(Frame frame) {
            Value inherited = parent == null ? null : parent.eval(frame);
            frame.at(site);
            String name = ((Key) key.eval(frame)).functionName();
            Closure body = constructor == null ? null : constructor.eval(frame);
            return new ClassConstructor(frame.realm(), name, inherited, body, this);
        }
    }

    /** Runs the static fields and blocks of a class that is otherwise complete. */
    static final class InitializeStatics extends Stmt {
        private final Expr definition;

        InitializeStatics(Expr definition) {
            this.definition = definition;
        }

        @Override
        @Nullable
        Jump exec(Frame frame) {
            ((ClassConstructor) definition.eval(frame)).initializeStatics();
            return null;
        }
    }

    /** What a derived constructor gives to {@code new}: the object that it returned, or else its {@code this}. */
    static final class DerivedResult extends Stmt {
        private final Stmt body;
        private final Expr self;

        DerivedResult(Stmt body, Expr self) {
            this.body = body;
            this.self = self;
        }

        @Override
        Jump exec(Frame frame) {
            if (body.exec(frame) == null || frame.result.isUndefined()) {
                frame.result = self.eval(frame);
            } else if (!(frame.result instanceof JsObject)) {
                throw Thrown.typeError("Derived constructors may only return object or undefined");
            }
            return Jump.RETURN;
        }
    }
}
