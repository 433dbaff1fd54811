package predictorder.analyzer.interpreter.compile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Calls;
import predictorder.analyzer.interpreter.node.ClassAccesses;
import predictorder.analyzer.interpreter.node.Control;
import predictorder.analyzer.interpreter.node.Counting;
import predictorder.analyzer.interpreter.node.Creations;
import predictorder.analyzer.interpreter.node.Iterations;
import predictorder.analyzer.interpreter.node.Operations;
import predictorder.analyzer.interpreter.node.Operations.Conversion;
import predictorder.analyzer.interpreter.node.Provenance;
import predictorder.analyzer.interpreter.node.Provenance.Place;
import predictorder.analyzer.interpreter.node.Suspensions;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Null;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/** Compiles expressions. Where one suspends, whatever was evaluated before that is kept in temporaries. */
final class ExpressionCompiler {
    private final FunctionCompiler compiler;
    private final StatementEmitter out;

    ExpressionCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.out = compiler.out;
    }

    /** Emits statements only if the expression suspends. */
    Expr compile(Expression node) {
        int mark = out.mark();
        return finish(node, mark, dispatch(node));
    }

    /** Compiles an expression whose value, if it is an anonymous function or class, is named after a key. */
    Expr named(Expression node, Expr key) {
        int mark = out.mark();
        Expr definition = compiler.definitions.anonymous(node, key);
        return definition == null ? compile(node) : finish(node, mark, definition);
    }

    private Expr finish(Expression node, int mark, Expr compiled) {
        return compiler.suspends(node) ? compiled : out.enclose(mark, compiled);
    }

    /** Compiles an expression, and keeps its value in a temporary if the one evaluated after it suspends. */
    Expr before(Expression node, @Nullable Syntax later) {
        Expr value = compile(node);
        return compiler.suspends(later) ? out.keep(value) : value;
    }

    private Expr dispatch(Expression node) {
        if (node instanceof Expression.Identifier name) {
            return name.name().equals("undefined") && compiler.variables.isFree("undefined")
                    ? Expr.Literal.UNDEFINED
                    : compiler.variables.reference(name, false);
        } else if (node instanceof Expression.StringLiteral string) {
            return literal(string.value());
        } else if (node instanceof Expression.NumberLiteral number) {
            return new Expr.Literal(JsNumber.of(number.value()));
        } else if (node instanceof Expression.Call call) {
            return compiler.calls.call(call, null);
        } else if (node instanceof Expression.Member || node instanceof Expression.Index) {
            return compiler.calls.access(node, null, false);
        } else if (node instanceof Expression.FunctionLiteral function) {
            return compiler.definitions.closure(
                    function, function.name() == null ? "" : function.name().name());
        } else if (node instanceof Expression.Binary binary) {
            return binary(binary);
        } else if (node instanceof Expression.New construction) {
            return compiler.calls.construction(construction);
        } else if (node instanceof Expression.Await await) {
            return await(compile(await.value()), node);
        } else if (node instanceof Expression.Assignment assignment) {
            return compiler.assignments.assignment(assignment);
        } else if (node instanceof Expression.Update update) {
            return compiler.assignments.update(update);
        } else if (node instanceof Expression.Template template) {
            return template(template);
        } else if (node instanceof Expression.ObjectLiteral object) {
            return compiler.definitions.object(object);
        } else if (node instanceof Expression.ArrayLiteral array) {
            return new Creations.NewArray(items(array.elements(), Place.ARRAY_LITERAL));
        } else if (node instanceof Expression.This) {
            return compiler.variables.implicit(Binding.THIS, node);
        } else if (node instanceof Expression.BooleanLiteral flag) {
            return new Expr.Literal(JsBoolean.of(flag.value()));
        } else if (node instanceof Expression.NullLiteral) {
            return new Expr.Literal(Null.VALUE);
        } else if (node instanceof Expression.Unary unary) {
            return unary(unary);
        } else if (node instanceof Expression.Conditional conditional) {
            return conditional(conditional);
        }
        return rarer(node);
    }

    private Expr rarer(Expression node) {
        if (node instanceof Expression.ClassLiteral definition) {
            return compiler.definitions.classLiteral(
                    definition,
                    literal(definition.name() == null ? "" : definition.name().name()));
        } else if (node instanceof Expression.OptionalChain chain) {
            return compiler.calls.chain(chain, false);
        } else if (node instanceof Expression.Yield suspension) {
            return yieldExpression(suspension);
        } else if (node instanceof Expression.RegexLiteral regex) {
            return new Creations.NewRegex(regex, compiler.siteOf(node));
        } else if (node instanceof Expression.BigIntLiteral big) {
            return new Expr.Literal(JsBigInt.of(big.value()));
        } else if (node instanceof Expression.TaggedTemplate template) {
            return compiler.calls.tagged(template);
        } else if (node instanceof Expression.PrivateName name) {
            return compiler.variables.implicit(name.name(), node);
        } else if (node instanceof Expression.ImportCall call) {
            List<Expression> arguments =
                    call.options() == null ? List.of(call.specifier()) : List.of(call.specifier(), call.options());
            return new Calls.Import(arguments(arguments), compiler.siteOf(node));
        }
        return compiler.variables.implicit(
                node instanceof Expression.NewTarget ? Binding.NEW_TARGET : Binding.IMPORT_META, node);
    }

    Expr literal(String text) {
        return new Expr.Literal(compiler.variables.key(text));
    }

    Expr convert(Conversion conversion, Expr operand, Syntax at) {
        return new Operations.Convert(conversion, operand, compiler.siteOf(at));
    }

    Calls.Items arguments(List<Expression> nodes) {
        boolean spreadsEarly = false;
        for (int i = 0; i < nodes.size() - 1; i++) {
            spreadsEarly |= nodes.get(i) instanceof Expression.Spread;
        }
        return items(nodes, spreadsEarly ? Place.OTHER_ARGUMENT : Place.LAST_ARGUMENT);
    }

    private Calls.Items items(List<Expression> nodes, Place ofSpreads) {
        int lastSuspending = lastSuspending(nodes);
        @Nullable Expr[] items = new Expr[nodes.size()];
        for (int i = 0; i < items.length; i++) {
            Expression node = nodes.get(i);
            if (node instanceof Expression.Hole) {
                continue;
            }
            Expr item = node instanceof Expression.Spread spread
                    ? new Iterations.Spread(
                            compile(spread.value()), new Provenance(ofSpreads, spread.value()), compiler.siteOf(node))
                    : compile(node);
            if (i < lastSuspending) {
                item = out.keep(item);
                if (node instanceof Expression.Spread) {
                    item = new Iterations.Spread(item, Provenance.UNRECORDED, compiler.siteOf(node));
                }
            }
            items[i] = item;
        }
        return new Calls.Items(items);
    }

    /** The index of the last node that suspends, or -1. */
    int lastSuspending(List<? extends Syntax> nodes) {
        int last = nodes.size() - 1;
        while (last >= 0 && !compiler.suspends(nodes.get(last))) {
            last--;
        }
        return last;
    }

    private Expr template(Expression.Template node) {
        int lastSuspending = lastSuspending(node.values());
        List<Expr> parts = new ArrayList<>();
        for (int i = 0; i < node.strings().size(); i++) {
            if (!node.strings().get(i).isEmpty()) {
                parts.add(literal(node.strings().get(i)));
            }
            if (i < node.values().size()) {
                Expression value = node.values().get(i);
                Expr text = convert(Conversion.TO_TEXT, compile(value), value);
                parts.add(i < lastSuspending ? out.keep(text) : text);
            }
        }
        return new Operations.Concatenate(parts.toArray(new Expr[0]));
    }

    private Expr unary(Expression.Unary node) {
        Expression operand = node.operand();
        return switch (node.operator()) {
            case NOT -> new Operations.Not(compile(operand));
            case NEGATE ->
                operand instanceof Expression.NumberLiteral number
                        ? new Expr.Literal(JsNumber.of(-number.value()))
                        : convert(Conversion.NEGATE, compile(operand), node);
            case PLUS -> convert(Conversion.PLUS, compile(operand), node);
            case BIT_NOT -> convert(Conversion.COMPLEMENT, compile(operand), node);
            case TYPEOF -> new Operations.TypeOf(dispatch(operand));
            case DELETE -> delete(operand);
            default -> new Expr.Sequence(compile(operand), Expr.Literal.UNDEFINED);
        };
    }

    private Expr delete(Expression operand) {
        if (operand instanceof Expression.OptionalChain chain) {
            return compiler.calls.chain(chain, true);
        } else if (operand instanceof Expression.Identifier name) {
            return new AssignmentTarget.Delete(compiler.variables.reference(name, false));
        }
        return deletion(operand, dispatch(operand));
    }

    static Expr deletion(Expression operand, Expr compiled) {
        return operand instanceof Expression.Member || operand instanceof Expression.Index
                ? new AssignmentTarget.Delete((AssignmentTarget) compiled)
                : new Expr.Sequence(compiled, new Expr.Literal(JsBoolean.TRUE));
    }

    private Expr binary(Expression.Binary node) {
        Operator operator = node.operator();
        if (operator.shortCircuits()) {
            Expr left = compile(node.left());
            int mark = out.mark();
            return shortCircuit(operator, left, mark, compile(node.right()));
        }
        Expr left = before(node.left(), node.right());
        Expr right = compile(node.right());
        if (node.left() instanceof Expression.PrivateName) {
            return new ClassAccesses.HasPrivate(left, right, compiler.siteOf(node));
        }
        Expr plain = operation(operator, left, right, compiler.siteOf(node));
        boolean compares = plain instanceof Expr.Test && operator != Operator.IN && operator != Operator.INSTANCEOF;
        return compares ? Counting.test(left, right, plain) : plain;
    }

    static Expr operation(Operator operator, Expr left, Expr right, Site site) {
        return switch (operator) {
            case COMMA -> new Expr.Sequence(left, right);
            case STRICT_EQUAL -> new Operations.StrictEqual(left, right, true);
            case STRICT_NOT_EQUAL -> new Operations.StrictEqual(left, right, false);
            case NOT_EQUAL -> new Operations.Not(operation(Operator.EQUAL, left, right, site));
            case EQUAL -> new Operations.Relation(BinaryOperator.LOOSE_EQUAL, false, left, right, site);
            case INSTANCEOF -> new Operations.Relation(BinaryOperator.INSTANCE_OF, false, left, right, site);
            case IN -> new Operations.Relation(BinaryOperator.IN, false, left, right, site);
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                new Operations.Relation(onValues(operator), true, left, right, site);
            default -> Operations.Arithmetic.of(onValues(operator), left, right, site);
        };
    }

    private static BinaryOperator onValues(Operator operator) {
        return switch (operator) {
            case ADD -> BinaryOperator.ADD;
            case SUBTRACT -> BinaryOperator.SUBTRACT;
            case MULTIPLY -> BinaryOperator.MULTIPLY;
            case DIVIDE -> BinaryOperator.DIVIDE;
            case REMAINDER -> BinaryOperator.REMAINDER;
            case EXPONENT -> BinaryOperator.POWER;
            case SHIFT_LEFT -> BinaryOperator.SHIFT_LEFT;
            case SHIFT_RIGHT -> BinaryOperator.SHIFT_RIGHT;
            case SHIFT_RIGHT_UNSIGNED -> BinaryOperator.SHIFT_RIGHT_UNSIGNED;
            case BIT_AND -> BinaryOperator.BIT_AND;
            case BIT_OR -> BinaryOperator.BIT_OR;
            case BIT_XOR -> BinaryOperator.BIT_XOR;
            case LESS -> BinaryOperator.LESS;
            case LESS_OR_EQUAL -> BinaryOperator.LESS_OR_EQUAL;
            case GREATER -> BinaryOperator.GREATER;
            case GREATER_OR_EQUAL -> BinaryOperator.GREATER_OR_EQUAL;
            default -> throw new IllegalArgumentException(operator + " converts no operands");
        };
    }

    /** What was emitted since the mark belongs to the right operand. */
    Expr shortCircuit(Operator operator, Expr left, int mark, Expr right) {
        if (operator != Operator.COALESCE && out.mark() == mark) {
            return new Operations.Logical(left, right, operator == Operator.AND);
        }
        AssignmentTarget result = out.temporary();
        Expr first = result.assignment(left);
        Expr goesOn = operator == Operator.AND
                ? first
                : operator == Operator.OR ? new Operations.Not(first) : new Operations.IsNullish(first);
        if (out.mark() == mark) {
            return new Operations.Conditional(goesOn, right, result);
        }
        out.assign(result, right);
        out.emit(new Control.If(goesOn, out.take(mark), null));
        return result;
    }

    private Expr conditional(Expression.Conditional node) {
        Expr test = compile(node.test());
        if (!compiler.suspends(node.then()) && !compiler.suspends(node.otherwise())) {
            return new Operations.Conditional(test, compile(node.then()), compile(node.otherwise()));
        }
        AssignmentTarget result = out.temporary();
        int mark = out.mark();
        out.assign(result, compile(node.then()));
        Stmt then = out.take(mark);
        out.assign(result, compile(node.otherwise()));
        out.emit(new Control.If(test, then, out.take(mark)));
        return result;
    }

    AssignmentTarget await(Expr value, Syntax at) {
        return suspend(Jump.AWAIT, value, at);
    }

    /** The await that an async generator makes of what it yields or returns. */
    AssignmentTarget implicitAwait(Expr value, Syntax at) {
        return await(new Suspensions.Announced(value, compiler.siteOf(at)), at);
    }

    private AssignmentTarget suspend(Jump jump, Expr value, Syntax at) {
        AssignmentTarget received = out.temporary();
        out.emit(new Suspensions.Suspend(jump, value, received, compiler.siteOf(at)));
        return received;
    }

    private Expr yieldExpression(Expression.Yield node) {
        boolean async = compiler.code.async;
        Expr value = node.value() == null ? Expr.Literal.UNDEFINED : compile(node.value());
        if (!node.delegates()) {
            return suspend(Jump.YIELD, async ? implicitAwait(value, node) : value, node);
        }
        Site site = compiler.siteOf(node);
        int slot = compiler.layout.newSlot();
        AssignmentTarget received = out.temporary();
        Statement.Iteration kind = async ? Statement.Iteration.AWAITED_VALUES : Statement.Iteration.VALUES;
        out.emit(new Iterations.Open(kind, slot, value, new Provenance(Place.DELEGATION, node.value()), site));
        out.emit(
                async
                        ? new Suspensions.AsyncDelegation(slot, received, site)
                        : new Suspensions.SyncDelegation(slot, received, site));
        return received;
    }
}
