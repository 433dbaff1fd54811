package predictorder.analyzer.interpreter.compile;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.node.Calls;
import predictorder.analyzer.interpreter.node.Creations;
import predictorder.analyzer.interpreter.node.Definition;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.ObjectTemplate;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.PropertyDefinition;

/** Compiles the creation of functions, classes and object literals. */
final class DefinitionCompiler {
    private final FunctionCompiler compiler;
    private final StatementEmitter out;

    DefinitionCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.out = compiler.out;
    }

    Creations.NewClosure closure(FunctionLiteral node, String name) {
        return closure(node, name, null);
    }

    private Creations.NewClosure closure(FunctionLiteral node, String name, @Nullable Expr key) {
        Code code = new Code(compiler.code.unit, node, name);
        return new Creations.NewClosure(code, compiler.layout.sourcesFor(code.scope), key);
    }

    /** An anonymous function or class that is named after a key; null for any other expression. */
    @Nullable
    Expr anonymous(Expression node, Expr key) {
        if (node instanceof FunctionLiteral function && function.name() == null) {
            return closure(function, knownName(key), key instanceof Expr.Literal ? null : key);
        }
        return node instanceof Expression.ClassLiteral definition && definition.name() == null
                ? classLiteral(definition, key)
                : null;
    }

    private static String knownName(@Nullable Expr key) {
        return key instanceof Expr.Literal known ? ((Key) known.value).functionName() : "";
    }

    /** The first properties, as far as they are plain, are made in one step. */
    Expr object(Expression.ObjectLiteral node) {
        List<PropertyDefinition> properties = node.properties();
        if (!properties.isEmpty() && properties.get(0).kind() == PropertyDefinition.Kind.SPREAD) {
            Expr source = compiler.expressions.compile(
                    Objects.requireNonNull(properties.get(0).value()));
            return completed(new Creations.NewCopy(source, compiler.siteOf(properties.get(0))), properties, 1);
        }
        Set<Key> keys = new LinkedHashSet<>();
        List<Expr> values = new ArrayList<>();
        for (PropertyDefinition property : properties) {
            Expression value = property.value();
            if (!(property.key() instanceof Expression.StringLiteral name) || value == null || !isPlain(property)) {
                break;
            }
            JsString key = compiler.variables.key(name.value());
            if (keys.size() == ObjectTemplate.MOST_KEYS || key.arrayIndex() >= 0 || !keys.add(key)) {
                break;
            }
            values.add(compiler.expressions.named(value, new Expr.Literal(key)));
        }
        Expr object = new Creations.NewObject(
                new ObjectTemplate(keys.toArray(new Key[0])), new Calls.Items(values.toArray(new Expr[0])));
        return values.size() == properties.size() ? object : completed(object, properties, values.size());
    }

    private Expr completed(Expr object, List<PropertyDefinition> properties, int from) {
        Expr kept = out.copy(object);
        for (PropertyDefinition property : properties.subList(from, properties.size())) {
            define(kept, property);
        }
        return kept;
    }

    /** A method is a plain value unless it needs to know its object, for {@code super}. */
    private boolean isPlain(PropertyDefinition property) {
        if (property.kind() == PropertyDefinition.Kind.METHOD && property.value() instanceof FunctionLiteral method) {
            return compiler.scopes.scopeOf(method).head().own(Binding.CALLEE) == null;
        }
        return property.kind() == PropertyDefinition.Kind.VALUE && !compiler.suspends(property);
    }

    Expr classLiteral(Expression.ClassLiteral node, Expr key) {
        VariableCompiler variables = compiler.variables;
        int mark = variables.open(node);
        for (Binding binding : variables.scope.bindings()) {
            if (binding.kind() == Binding.Kind.PRIVATE_NAME) {
                variables.initialize(binding, new Creations.NewPrivateName(binding.name()));
            }
        }
        Expr parent = node.parent() == null ? null : compiler.expressions.compile(node.parent());
        Creations.NewClosure constructor =
                node.constructor() == null ? null : closure(node.constructor(), knownName(key));
        Expr definition = out.copy(new Creations.NewClass(key, parent, constructor, compiler.code.unit, node));
        for (PropertyDefinition member : node.members()) {
            define(definition, member);
        }
        if (node.name() != null) {
            variables.initialize(variables.declared(node.name().name()), definition);
        }
        out.emit(new Creations.InitializeStatics(definition));
        variables.close(node, mark);
        return definition;
    }

    private void define(Expr owner, PropertyDefinition property) {
        Expr key = property.key() == null ? null : out.keep(compiler.assignments.key(property.key()));
        Expression written = property.value();
        Expr value;
        if (written == null) {
            value = null;
        } else if (property.kind() == PropertyDefinition.Kind.VALUE && key != null) {
            value = compiler.expressions.named(written, key);
        } else if (property.kind() == PropertyDefinition.Kind.SPREAD
                || property.kind() == PropertyDefinition.Kind.PROTOTYPE) {
            value = compiler.expressions.compile(written);
        } else {
            value = closure((FunctionLiteral) written, knownName(key));
        }
        out.emit(new Definition(owner, property.kind(), property.isStatic(), key, value, compiler.siteOf(property)));
    }
}
