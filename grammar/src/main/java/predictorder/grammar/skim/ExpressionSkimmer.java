package predictorder.grammar.skim;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.skim.Enclosure.Owner;

/** Skims expressions. Precedence does not decide whether one is valid, so operands and operators are a flat row. */
final class ExpressionSkimmer {
    /** Whether an expression can be assigned to. */
    enum Shape {
        NAME,
        MEMBER,
        PRIVATE_MEMBER,
        /** An array or object literal with nothing but such parts. */
        PATTERN,
        OTHER
    }

    private final Skimmer skimmer;
    private final Cursor cursor;
    private final OpenScopes scopes;

    /** How many more characters may be read again as parameters. Arrows in defaults would double that at each level. */
    private int rereading;

    ExpressionSkimmer(Skimmer skimmer, Cursor cursor, OpenScopes scopes, int textLength) {
        this.skimmer = skimmer;
        this.cursor = cursor;
        this.scopes = scopes;
        this.rereading = 2 * textLength;
    }

    Shape expression(boolean allowsIn) {
        int depth = skimmer.depth;
        Shape shape = assignment(allowsIn);
        while (cursor.accept(Token.COMMA)) {
            skimmer.descend();
            assignment(allowsIn);
            shape = Shape.OTHER;
        }
        skimmer.depth = depth;
        return shape;
    }

    /** The head of an arrow is first taken for an expression, and read again when the arrow shows what it is. */
    Shape assignment(boolean allowsIn) {
        int depth = skimmer.depth;
        int before = cursor.previousEnd;
        int doubts = cursor.doubts;
        int uses = scopes.uses.size;
        int skipped = skimmer.skipped.size();
        Word first = cursor.word;
        skimmer.descend();
        Shape shape = cursor.token == Token.YIELD ? yieldExpression(allowsIn) : conditional(allowsIn);
        Token next = cursor.token;
        if (next == Token.ASSIGN || next == Token.COMPOUND_ASSIGN || next == Token.SLASH_ASSIGN) {
            cursor.doubtIf(shape == Shape.OTHER || (shape == Shape.PATTERN && next != Token.ASSIGN));
            cursor.advance();
            assignment(allowsIn);
            shape = Shape.OTHER;
        } else if (next == Token.ARROW || (next == Token.NAME && shape == Shape.NAME && isAsyncOnLine(first))) {
            rereading -= cursor.start - before;
            if (rereading < 0) {
                throw new Unskimmable();
            }
            cursor.doubts = doubts;
            scopes.uses.size = uses;
            skimmer.skipped.subList(skipped, skimmer.skipped.size()).clear();
            cursor.returnTo(before);
            skimmer.functions.arrow(allowsIn);
            shape = Shape.OTHER;
        }
        skimmer.depth = depth;
        return shape;
    }

    private boolean isAsyncOnLine(@Nullable Word first) {
        return !cursor.onNewLine && first != null && first.text.equals("async");
    }

    /** Whether the current token ends any expression before it. */
    boolean isAtEnd() {
        return switch (cursor.token) {
            case CLOSE_PAREN, CLOSE_BRACKET, CLOSE_BRACE, COMMA, SEMICOLON, COLON, END -> true;
            default -> false;
        };
    }

    private Shape yieldExpression(boolean allowsIn) {
        if (!skimmer.around.mayYield) {
            throw new Unskimmable();
        }
        cursor.advance();
        if (cursor.onNewLine) {
            cursor.doubtIf(cursor.word == null && !isAtEnd());
        } else if (cursor.accept(Token.STAR) || !isAtEnd()) {
            assignment(allowsIn);
        }
        return Shape.OTHER;
    }

    private Shape conditional(boolean allowsIn) {
        Shape shape = unary();
        boolean coalesces = false;
        boolean isLogical = false;
        for (Token next = cursor.token; isInfix(next) || (next == Token.IN && allowsIn); next = cursor.token) {
            coalesces |= next == Token.COALESCE;
            isLogical |= next == Token.LOGICAL;
            cursor.doubtIf(coalesces && isLogical);
            skimmer.descend();
            cursor.advance();
            unary();
            shape = Shape.OTHER;
        }
        if (cursor.token != Token.QUESTION) {
            return shape;
        }
        cursor.advance();
        assignment(true);
        cursor.expect(Token.COLON);
        assignment(allowsIn);
        return Shape.OTHER;
    }

    private static boolean isInfix(Token token) {
        return token == Token.INFIX
                || token == Token.LOGICAL
                || token == Token.SIGN
                || token == Token.STAR
                || token == Token.SLASH
                || token == Token.COALESCE;
    }

    private Shape unary() {
        Token operator = cursor.token;
        Shape operand;
        if (operator == Token.PREFIX
                || operator == Token.SIGN
                || operator == Token.UPDATE
                || operator == Token.DELETE
                || (operator == Token.AWAIT && skimmer.around.mayAwait)) {
            skimmer.descend();
            cursor.advance();
            operand = unary();
        } else {
            operand = suffixes(primary(), true);
            operator = cursor.token;
            if (operator != Token.UPDATE || cursor.onNewLine) {
                return operand;
            }
            cursor.advance();
        }
        cursor.doubtIf(
                operator == Token.DELETE
                        ? operand != Shape.MEMBER
                        : operator == Token.UPDATE && (operand == Shape.OTHER || operand == Shape.PATTERN));
        return Shape.OTHER;
    }

    /** The callee of {@code new} takes no arguments of its own. */
    private Shape suffixes(Shape head, boolean takesCalls) {
        int depth = skimmer.depth;
        Shape shape = head;
        boolean isOptional = false;
        while (true) {
            Token next = cursor.token;
            if (next == Token.DOT) {
                cursor.advance();
                shape = memberName();
            } else if (next == Token.OPEN_PAREN && takesCalls) {
                arguments();
                shape = Shape.OTHER;
            } else if (next == Token.OPEN_BRACKET) {
                cursor.advance();
                expression(true);
                cursor.expect(Token.CLOSE_BRACKET);
                shape = Shape.MEMBER;
            } else if (next == Token.OPTIONAL_DOT && takesCalls) {
                isOptional = true;
                cursor.advance();
                if (cursor.token != Token.OPEN_PAREN && cursor.token != Token.OPEN_BRACKET) {
                    memberName();
                }
            } else if (next == Token.BACKTICK) {
                cursor.doubts++;
                template();
            } else {
                skimmer.depth = depth;
                return isOptional ? Shape.OTHER : shape;
            }
            skimmer.descend();
        }
    }

    private Shape memberName() {
        if (cursor.token == Token.PRIVATE_NAME) {
            scopes.uses.push(cursor.privateName());
            return Shape.PRIVATE_MEMBER;
        } else if (cursor.word == null) {
            throw new Unskimmable();
        }
        cursor.advance();
        return Shape.MEMBER;
    }

    private void arguments() {
        cursor.advance();
        while (cursor.token != Token.CLOSE_PAREN) {
            cursor.accept(Token.ELLIPSIS);
            assignment(true);
            if (!cursor.accept(Token.COMMA)) {
                break;
            }
        }
        cursor.expect(Token.CLOSE_PAREN);
    }

    private Shape primary() {
        Word word = cursor.word;
        if (cursor.token == Token.NAME && !skimmer.functions.isAtFunction()) {
            return use(cursor.name());
        }
        switch (cursor.token) {
            case STRING, LITERAL -> cursor.advance();
            case THIS -> {
                scopes.uses.push(Objects.requireNonNull(word));
                cursor.advance();
            }
            case OPEN_BRACE -> {
                return skimmer.definitions.object();
            }
            case OPEN_BRACKET -> {
                return array();
            }
            case OPEN_PAREN -> parenthesized();
            case NAME, FUNCTION -> skimmer.functions.function(null);
            case CLASS -> skimmer.definitions.classLiteral(false);
            case NEW -> construction();
            case BACKTICK -> template();
            case SLASH, SLASH_ASSIGN -> cursor.regex();
            case SUPER -> superProperty();
            case PRIVATE_NAME, IMPORT -> {
                cursor.doubts++;
                cursor.advance();
            }
            default -> throw new Unskimmable();
        }
        return Shape.OTHER;
    }

    /** Only {@code super.name} in a method is plain. */
    private void superProperty() {
        scopes.uses.push(Objects.requireNonNull(cursor.word));
        cursor.advance();
        cursor.doubtIf(
                skimmer.around.owner != Owner.METHOD || cursor.token != Token.DOT || cursor.nextOnLine() != Token.NAME);
    }

    Shape use(Word name) {
        scopes.uses.push(name);
        if (!name.isSpecial) {
            return Shape.NAME;
        }
        cursor.doubtIf(skimmer.around.owner == Owner.NONE || !name.text.equals("arguments"));
        return Shape.OTHER;
    }

    /** What only the parameters of an arrow may have is doubted, until they are read again as such. */
    private void parenthesized() {
        int depth = skimmer.depth;
        cursor.advance();
        do {
            if (cursor.token == Token.CLOSE_PAREN) {
                cursor.doubts++;
                break;
            }
            cursor.doubtIf(cursor.accept(Token.ELLIPSIS));
            skimmer.descend();
            assignment(true);
        } while (cursor.accept(Token.COMMA));
        cursor.expect(Token.CLOSE_PAREN);
        skimmer.depth = depth;
    }

    private Shape array() {
        boolean isPattern = true;
        cursor.advance();
        while (cursor.token != Token.CLOSE_BRACKET) {
            if (cursor.token != Token.COMMA) {
                isPattern &= !cursor.accept(Token.ELLIPSIS);
                isPattern &= assignment(true) != Shape.OTHER;
            }
            if (!cursor.accept(Token.COMMA)) {
                break;
            }
        }
        cursor.expect(Token.CLOSE_BRACKET);
        return isPattern ? Shape.PATTERN : Shape.OTHER;
    }

    private void construction() {
        skimmer.descend();
        cursor.advance();
        if (cursor.token == Token.DOT) {
            cursor.doubts++;
            return;
        }
        suffixes(primary(), false);
        cursor.doubtIf(cursor.token == Token.OPTIONAL_DOT);
        if (cursor.token == Token.OPEN_PAREN) {
            arguments();
        }
    }

    private void template() {
        while (cursor.templateText()) {
            expression(true);
            if (cursor.token != Token.CLOSE_BRACE) {
                throw new Unskimmable();
            }
        }
    }
}
