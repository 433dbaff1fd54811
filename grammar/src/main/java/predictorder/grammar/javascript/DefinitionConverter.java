package predictorder.grammar.javascript;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.ClassElement;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.ParameterNode;
import com.oracle.js.parser.ir.PropertyNode;
import com.oracle.js.parser.ir.ReturnNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.VarNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.DeferredBody;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.FunctionKind;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Expression.Identifier;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.PropertyDefinition;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.SyntaxProblem;

/** Converts functions, classes, object literals and patterns. */
final class DefinitionConverter {
    private final Converter converter;

    DefinitionConverter(Converter converter) {
        this.converter = converter;
    }

    Identifier identifier(IdentNode node) {
        return new Identifier(node.getName(), converter.start(node), converter.end(node));
    }

    FunctionLiteral function(FunctionNode node, int start, int end) {
        List<Pattern> parameters = parameters(node);
        var statements = node.getVarDeclarationBlock().getStatements();
        List<Statement> body;
        int last = end;
        if (statements.size() == 1
                && statements.get(0) instanceof ReturnNode implied
                && !implied.isTokenType(TokenType.RETURN)) {
            Expression value = converter.expressions.convert(implied.getExpression());
            body = List.of(new Statement.Return(value, value.start(), value.end()));
            last = converter.outerEnd(implied.getExpression(), value);
        } else {
            DeferredBody deferred = converter.deferred(statements, node);
            body = deferred != null ? deferred : converter.statements.all(statements);
        }
        Identifier name = node.isNamedFunctionExpression() ? identifier(node.getIdent()) : null;
        return new FunctionLiteral(
                kind(node), name, parameters, body, node.isAsync(), node.isGenerator(), node.isStrict(), start, last);
    }

    private static FunctionKind kind(FunctionNode node) {
        if (node.isArrow()) {
            return FunctionKind.ARROW;
        } else if (node.isClassConstructor()) {
            return node.isDerivedConstructor() ? FunctionKind.DERIVED_CONSTRUCTOR : FunctionKind.BASE_CONSTRUCTOR;
        } else if (node.isClassFieldInitializer()) {
            return FunctionKind.INITIALIZER;
        }
        return node.isMethod() || node.isGetter() || node.isSetter() ? FunctionKind.METHOD : FunctionKind.PLAIN;
    }

    /** Graal rewrites a list with defaults or patterns into declarations, which this reads back. */
    private List<Pattern> parameters(FunctionNode node) {
        List<Pattern> parameters = new ArrayList<>();
        if (!node.getBody().isParameterBlock()) {
            for (IdentNode parameter : node.getParameters()) {
                Identifier name = identifier(parameter);
                parameters.add(parameter.isRestParameter() ? rest(name) : name);
            }
            return List.copyOf(parameters);
        }
        for (var statement : node.getBody().getStatements()) {
            if (statement instanceof VarNode declaration && declaration.hasInit()) {
                parameters.add(parameter(identifier(declaration.getName()), declaration.getInit()));
            } else if (statement instanceof ExpressionStatement destructuring) {
                BinaryNode assignment = (BinaryNode) destructuring.getExpression();
                parameters.add(parameter(pattern(assignment.getLhs()), assignment.getRhs()));
            }
        }
        return List.copyOf(parameters);
    }

    private Pattern parameter(Pattern target, com.oracle.js.parser.ir.Expression value) {
        if (value instanceof TernaryNode choice) {
            return defaulted(target, target.start(), choice.getTrueExpression());
        }
        return ((ParameterNode) value).isRestParameter() ? rest(target) : target;
    }

    private static Pattern rest(Pattern target) {
        return new Pattern.Rest(target, target.start(), target.end());
    }

    private Pattern defaulted(Pattern target, int start, com.oracle.js.parser.ir.Expression fallback) {
        Expression value = converter.expressions.convert(fallback);
        return new Pattern.Defaulted(target, value, start, converter.outerEnd(fallback, value));
    }

    /** Graal gives a pattern as the literal that it looks like. */
    Pattern pattern(com.oracle.js.parser.ir.Expression node) {
        int start = converter.start(node);
        int end = converter.end(node);
        if (node instanceof LiteralNode.ArrayLiteralNode array) {
            List<Pattern> elements = new ArrayList<>();
            for (var element : array.getElementExpressions()) {
                elements.add(element == null ? new Expression.Hole(start, start) : pattern(element));
            }
            return new Pattern.ArrayPattern(List.copyOf(elements), start, end);
        } else if (node instanceof ObjectNode object) {
            return objectPattern(object, start, end);
        } else if (node instanceof BinaryNode assignment) {
            Pattern target = pattern(assignment.getLhs());
            return defaulted(target, converter.outerStart(assignment.getLhs(), target), assignment.getRhs());
        } else if (node instanceof UnaryNode spread) {
            return rest(pattern(spread.getExpression()));
        } else if (converter.expressions.convert(node) instanceof Pattern target) {
            return target;
        }
        throw converter.unsupported(node);
    }

    private Pattern objectPattern(ObjectNode node, int start, int end) {
        List<Pattern.Keyed> properties = new ArrayList<>();
        Pattern rest = null;
        for (PropertyNode property : node.getElements()) {
            if (property.isRest()) {
                rest = pattern(((UnaryNode) property.getKey()).getExpression());
                if (!(rest instanceof Expression)) {
                    throw converter.problem(
                            rest.start(),
                            rest.end(),
                            "The rest of an object cannot be a pattern",
                            SyntaxProblem.Reason.OTHER);
                }
            } else {
                Expression key = key(property);
                Pattern target = pattern(property.getValue());
                properties.add(new Pattern.Keyed(key, target, key.start(), target.end()));
            }
        }
        return new Pattern.ObjectPattern(List.copyOf(properties), rest, start, end);
    }

    Expression object(ObjectNode node) {
        List<PropertyDefinition> properties = new ArrayList<>();
        for (PropertyNode property : node.getElements()) {
            if (property.isRest()) {
                Expression value = converter.expressions.convert(((UnaryNode) property.getKey()).getExpression());
                properties.add(new PropertyDefinition(
                        PropertyDefinition.Kind.SPREAD, null, value, false, converter.start(property), value.end()));
            } else {
                addProperty(property, properties);
            }
        }
        return new Expression.ObjectLiteral(List.copyOf(properties), converter.start(node), converter.end(node));
    }

    Expression classLiteral(ClassNode node) {
        int start = converter.start(node);
        int end = converter.end(node);
        List<PropertyDefinition> members = new ArrayList<>();
        for (ClassElement element : node.getClassElements()) {
            addProperty(element, members);
        }
        ClassElement written = node.getConstructor();
        FunctionLiteral constructor = converter.start(written) <= start
                ? null
                : function((FunctionNode) written.getValue(), converter.start(written), converter.end(written));
        Identifier name = node.getIdent() == null ? null : identifier(node.getIdent());
        Expression parent = converter.expressions.optional(node.getClassHeritage());
        return new Expression.ClassLiteral(name, parent, constructor, List.copyOf(members), start, end);
    }

    private void addProperty(PropertyNode node, List<PropertyDefinition> properties) {
        if (node.isClassStaticBlock()) {
            properties.add(property(PropertyDefinition.Kind.STATIC_BLOCK, null, node.getValue(), node));
        } else if (node.isClassField()) {
            properties.add(property(PropertyDefinition.Kind.FIELD, key(node), node.getValue(), node));
        } else if (node.isProto()) {
            properties.add(property(PropertyDefinition.Kind.PROTOTYPE, null, node.getValue(), node));
        } else if (node.getValue() != null) {
            boolean method = node.getValue() instanceof FunctionNode function && function.isMethod();
            properties.add(property(
                    method ? PropertyDefinition.Kind.METHOD : PropertyDefinition.Kind.VALUE,
                    key(node),
                    node.getValue(),
                    node));
        }
        // Graal merges the getter and the setter of one name.
        if (node.getGetter() != null) {
            properties.add(property(PropertyDefinition.Kind.GETTER, key(node), node.getGetter(), node));
        }
        if (node.getSetter() != null) {
            properties.add(property(PropertyDefinition.Kind.SETTER, key(node), node.getSetter(), node));
        }
    }

    private PropertyDefinition property(
            PropertyDefinition.Kind kind,
            @Nullable Expression key,
            com.oracle.js.parser.ir.@Nullable Expression written,
            PropertyNode node) {
        // Graal starts a property after the quote that its key begins with.
        int start = key == null ? converter.start(node) : Math.min(key.start(), converter.start(node));
        Expression value = kind == PropertyDefinition.Kind.METHOD && written instanceof FunctionNode method
                ? function(method, start, converter.end(method))
                : converter.expressions.optional(written);
        int end = value == null ? converter.end(node) : value.end();
        return new PropertyDefinition(kind, key, value, node.isStatic(), start, end);
    }

    private Expression key(PropertyNode property) {
        if (!property.isComputed() && property.getKey() instanceof IdentNode name && !name.isPrivate()) {
            return new Expression.StringLiteral(name.getName(), converter.start(name), converter.end(name));
        }
        return converter.expressions.convert(property.getKey());
    }
}
