package predictorder.grammar.skim;

import predictorder.grammar.skim.Enclosure.Owner;
import predictorder.grammar.skim.ExpressionSkimmer.Shape;

/** Skims object literals, classes and the patterns of declarations. */
final class DefinitionSkimmer {
    private final Skimmer skimmer;
    private final Cursor cursor;
    private final OpenScopes scopes;

    DefinitionSkimmer(Skimmer skimmer, Cursor cursor, OpenScopes scopes) {
        this.skimmer = skimmer;
        this.cursor = cursor;
        this.scopes = scopes;
    }

    void binding(WordStack declared) {
        if (cursor.token == Token.NAME) {
            scopes.declare(cursor.name(), declared);
            return;
        }
        skimmer.descend();
        boolean isArray = cursor.token == Token.OPEN_BRACKET;
        Token close = isArray ? Token.CLOSE_BRACKET : Token.CLOSE_BRACE;
        cursor.expect(isArray ? Token.OPEN_BRACKET : Token.OPEN_BRACE);
        while (cursor.token != close) {
            if (cursor.accept(Token.ELLIPSIS)) {
                cursor.doubtIf(cursor.token != Token.NAME);
                binding(declared);
                break;
            } else if (!isArray) {
                boundProperty(declared);
            } else if (cursor.token != Token.COMMA) {
                defaultedBinding(declared);
            }
            if (!cursor.accept(Token.COMMA)) {
                break;
            }
        }
        cursor.expect(close);
        skimmer.depth--;
    }

    private void boundProperty(WordStack declared) {
        int before = cursor.previousEnd;
        boolean isName = cursor.token == Token.NAME;
        key(false);
        if (isName && cursor.token != Token.COLON) {
            cursor.returnTo(before);
        } else {
            cursor.expect(Token.COLON);
        }
        defaultedBinding(declared);
    }

    /** True if it has a default. */
    boolean defaultedBinding(WordStack declared) {
        binding(declared);
        boolean hasDefault = cursor.accept(Token.ASSIGN);
        if (hasDefault) {
            skimmer.expressions.assignment(true);
        }
        return hasDefault;
    }

    private void key(boolean isInClass) {
        if (cursor.token == Token.PRIVATE_NAME && isInClass) {
            scopes.privates.push(cursor.privateName());
        } else if (cursor.accept(Token.OPEN_BRACKET)) {
            skimmer.expressions.assignment(true);
            cursor.expect(Token.CLOSE_BRACKET);
        } else if (isAtKey() && cursor.token != Token.PRIVATE_NAME) {
            cursor.advance();
        } else {
            throw new Unskimmable();
        }
    }

    private boolean isAtKey() {
        Token token = cursor.token;
        return cursor.word != null || token == Token.STRING || token == Token.LITERAL || token == Token.OPEN_BRACKET;
    }

    Shape object() {
        boolean isPattern = true;
        int prototypes = 0;
        cursor.advance();
        while (cursor.token != Token.CLOSE_BRACE) {
            prototypes += cursor.mayBeProto() ? 1 : 0;
            isPattern &= property() != Shape.OTHER;
            if (!cursor.accept(Token.COMMA)) {
                break;
            }
        }
        cursor.doubtIf(prototypes > 1);
        cursor.expect(Token.CLOSE_BRACE);
        return isPattern ? Shape.PATTERN : Shape.OTHER;
    }

    private Shape property() {
        if (cursor.accept(Token.ELLIPSIS)) {
            skimmer.expressions.assignment(true);
            return Shape.OTHER;
        }
        Word first = cursor.word;
        if (method(false)) {
            return Shape.OTHER;
        } else if (cursor.accept(Token.COLON)) {
            return skimmer.expressions.assignment(true);
        } else if (first == null || first.token != Token.NAME) {
            throw new Unskimmable();
        }
        Shape shape = skimmer.expressions.use(first);
        // Only a pattern may have a default.
        if (cursor.accept(Token.ASSIGN)) {
            cursor.doubts++;
            skimmer.expressions.assignment(true);
        }
        return shape;
    }

    /** Takes a method, a getter or a setter. Of any other member it takes only the key, and is false. */
    private boolean method(boolean isInClass) {
        boolean async = cursor.isAt("async");
        boolean isAccessor = cursor.isAt("get") || cursor.isAt("set");
        if (cursor.token != Token.STAR) {
            key(isInClass);
            async &= !cursor.onNewLine && (isAtKey() || cursor.token == Token.STAR);
            isAccessor &= isAtKey();
            if (!async && !isAccessor && cursor.token != Token.OPEN_PAREN) {
                return false;
            }
        }
        boolean generator = cursor.accept(Token.STAR);
        if (async || isAccessor || generator) {
            key(isInClass);
        }
        // The number of an accessor's parameters is not checked.
        cursor.doubtIf(isAccessor);
        skimmer.functions.afterName(async, generator, Owner.METHOD, null);
        return true;
    }

    /** The rules of a class are left to the parser, so only the bodies of its functions can be skipped. */
    void classLiteral(boolean isDeclaration) {
        cursor.doubts++;
        cursor.expect(Token.CLASS);
        if (isDeclaration) {
            scopes.declare(cursor.name(), scopes.lexicals);
        } else {
            cursor.accept(Token.NAME);
        }
        if (cursor.accept(Token.EXTENDS)) {
            skimmer.expressions.assignment(true);
        }
        int firstUse = scopes.uses.size;
        int firstPrivate = scopes.privates.size;
        cursor.expect(Token.OPEN_BRACE);
        while (!cursor.accept(Token.CLOSE_BRACE)) {
            if (!cursor.accept(Token.SEMICOLON)) {
                member();
            }
        }
        scopes.closeClass(firstUse, firstPrivate);
    }

    private void member() {
        Enclosure outer = skimmer.around;
        if (cursor.isAt("static")) {
            int before = cursor.previousEnd;
            cursor.advance();
            if (cursor.token == Token.OPEN_BRACE) {
                skimmer.around = new Enclosure(false, false, Owner.NONE);
                skimmer.statements.block();
                skimmer.around = outer;
                return;
            } else if (!isAtKey() && cursor.token != Token.STAR) {
                cursor.returnTo(before);
            }
        }
        if (!method(true)) {
            if (cursor.accept(Token.ASSIGN)) {
                skimmer.around = new Enclosure(false, false, Owner.NONE);
                skimmer.expressions.assignment(true);
                skimmer.around = outer;
            }
            skimmer.statements.semicolon();
        }
    }
}
