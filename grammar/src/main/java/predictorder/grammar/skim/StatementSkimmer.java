package predictorder.grammar.skim;

import predictorder.grammar.skim.Enclosure.Label;
import predictorder.grammar.skim.ExpressionSkimmer.Shape;
import predictorder.grammar.skim.OpenScopes.Opening;

/** Skims statements and declarations. */
final class StatementSkimmer {
    private final Skimmer skimmer;
    private final Cursor cursor;
    private final OpenScopes scopes;

    StatementSkimmer(Skimmer skimmer, Cursor cursor, OpenScopes scopes) {
        this.skimmer = skimmer;
        this.cursor = cursor;
        this.scopes = scopes;
    }

    /** Steps over an import or export, if one is here. The parser sees all of the top level, and checks it. */
    boolean moduleItem() {
        if (cursor.accept(Token.EXPORT)) {
            exported();
        } else if (cursor.token == Token.IMPORT && !isAtImportExpression()) {
            moduleClause();
        } else {
            return false;
        }
        return true;
    }

    private boolean isAtImportExpression() {
        Token next = cursor.nextOnLine();
        return next == Token.OPEN_PAREN || next == Token.DOT;
    }

    private void exported() {
        if (cursor.token == Token.STAR || cursor.token == Token.OPEN_BRACE) {
            moduleClause();
        } else if (!cursor.accept(Token.DEFAULT)) {
            item(scopes.vars);
        } else if (skimmer.functions.isAtFunction()) {
            skimmer.functions.function(null);
        } else if (cursor.token == Token.CLASS) {
            skimmer.definitions.classLiteral(false);
        } else {
            skimmer.expressions.assignment(true);
            semicolon();
        }
    }

    private void moduleClause() {
        while (!cursor.accept(Token.STRING)) {
            if (cursor.accept(Token.OPEN_BRACE)) {
                skipList();
                if (!cursor.isAt("from")) {
                    break;
                }
            } else if (cursor.word != null || cursor.token == Token.COMMA || cursor.token == Token.STAR) {
                cursor.advance();
            } else {
                throw new Unskimmable();
            }
        }
        if (cursor.accept(Token.WITH)) {
            cursor.expect(Token.OPEN_BRACE);
            skipList();
        }
        semicolon();
    }

    private void skipList() {
        while (cursor.word != null
                || cursor.token == Token.COMMA
                || cursor.token == Token.COLON
                || cursor.token == Token.STRING) {
            cursor.advance();
        }
        cursor.expect(Token.CLOSE_BRACE);
    }

    /** A statement or a declaration. A function's name goes among the given ones. */
    void item(WordStack functions) {
        Token token = cursor.token;
        if (token == Token.CONST || token == Token.LET) {
            declarations(true);
            semicolon();
        } else if (token == Token.CLASS) {
            skimmer.descend();
            skimmer.definitions.classLiteral(true);
            skimmer.depth--;
        } else if (skimmer.functions.isAtFunction()) {
            skimmer.descend();
            skimmer.functions.function(functions);
            skimmer.depth--;
        } else {
            statement();
        }
    }

    private void statement() {
        skimmer.descend();
        switch (cursor.token) {
            case OPEN_BRACE -> block();
            case IF -> ifStatement();
            case FOR -> forStatement();
            case WHILE, WITH -> whileOrWith();
            case DO -> doStatement();
            case SWITCH -> switchStatement();
            case TRY -> tryStatement();
            case RETURN, THROW -> exit();
            case BREAK, CONTINUE -> jump();
            case SEMICOLON -> cursor.advance();
            case VAR -> {
                declarations(true);
                semicolon();
            }
            case DEBUGGER -> {
                cursor.advance();
                semicolon();
            }
            default -> expressionOrLabel();
        }
        skimmer.depth--;
    }

    private void expressionOrLabel() {
        if (cursor.token == Token.CLASS || skimmer.functions.isAtFunction()) {
            throw new Unskimmable();
        }
        if (skimmer.expressions.expression(true) != Shape.NAME || !cursor.accept(Token.COLON)) {
            semicolon();
            return;
        }
        Enclosure around = skimmer.around;
        Label outer = around.label;
        Word name = scopes.uses.pop();
        cursor.doubtIf(around.labelOf(name) != null);
        around.label = new Label(
                name, cursor.token == Token.FOR || cursor.token == Token.WHILE || cursor.token == Token.DO, outer);
        statement();
        around.label = outer;
    }

    void semicolon() {
        if (!cursor.accept(Token.SEMICOLON) && !endsWithoutSemicolon()) {
            throw new Unskimmable();
        }
    }

    private boolean endsWithoutSemicolon() {
        return cursor.onNewLine || cursor.token == Token.CLOSE_BRACE || cursor.token == Token.END;
    }

    void block() {
        blockIn(scopes.open());
    }

    private void blockIn(Opening scope) {
        cursor.expect(Token.OPEN_BRACE);
        while (cursor.token != Token.CLOSE_BRACE) {
            item(scopes.lexicals);
        }
        scopes.closeBlock(scope);
        cursor.advance();
    }

    /** In the head of a loop, {@code in} is no operator. True if it is the target of a loop over something. */
    private boolean declarations(boolean allowsIn) {
        Token kind = cursor.token;
        WordStack declared = kind == Token.VAR ? scopes.vars : scopes.lexicals;
        boolean mayBeTarget = !allowsIn;
        do {
            cursor.advance();
            boolean needsValue = kind == Token.CONST || cursor.token != Token.NAME;
            skimmer.definitions.binding(declared);
            if (mayBeTarget && isAtSubject()) {
                return true;
            } else if (cursor.accept(Token.ASSIGN)) {
                skimmer.expressions.assignment(allowsIn);
            } else {
                cursor.doubtIf(needsValue);
            }
            mayBeTarget = false;
        } while (cursor.token == Token.COMMA);
        return false;
    }

    private boolean isAtSubject() {
        return cursor.token == Token.IN || cursor.isAt("of");
    }

    /** A keyword and the expression in parentheses after it. */
    private void head() {
        cursor.advance();
        cursor.expect(Token.OPEN_PAREN);
        skimmer.expressions.expression(true);
        cursor.expect(Token.CLOSE_PAREN);
    }

    private void ifStatement() {
        head();
        statement();
        if (cursor.accept(Token.ELSE)) {
            statement();
        }
    }

    private void whileOrWith() {
        boolean isLoop = cursor.token == Token.WHILE;
        head();
        if (isLoop) {
            loopBody();
        } else {
            cursor.doubts++;
            statement();
        }
    }

    private void loopBody() {
        skimmer.around.loops++;
        statement();
        skimmer.around.loops--;
    }

    private void doStatement() {
        cursor.advance();
        loopBody();
        if (cursor.token != Token.WHILE) {
            throw new Unskimmable();
        }
        head();
        cursor.accept(Token.SEMICOLON);
    }

    private void forStatement() {
        Opening scope = scopes.open();
        cursor.advance();
        boolean awaits = skimmer.around.mayAwait && cursor.accept(Token.AWAIT);
        cursor.expect(Token.OPEN_PAREN);
        boolean hasSubject = loopStart();
        cursor.doubtIf(awaits && !(hasSubject && cursor.isAt("of")));
        if (!hasSubject) {
            cursor.expect(Token.SEMICOLON);
            expressionUnlessAt(Token.SEMICOLON);
            cursor.expect(Token.SEMICOLON);
            expressionUnlessAt(Token.CLOSE_PAREN);
        } else if (cursor.accept(Token.IN)) {
            skimmer.expressions.expression(true);
        } else {
            cursor.advance();
            skimmer.expressions.assignment(true);
        }
        cursor.expect(Token.CLOSE_PAREN);
        loopBody();
        scopes.closeBlock(scope);
    }

    /** True if {@code in} or {@code of} follows. */
    private boolean loopStart() {
        Token token = cursor.token;
        if (token == Token.VAR || token == Token.LET || token == Token.CONST) {
            return declarations(false);
        } else if (token == Token.SEMICOLON) {
            return false;
        }
        // "using of" and "async of" have rules of their own.
        cursor.doubtIf(cursor.isAt("using") || cursor.isAt("async"));
        Shape target = skimmer.expressions.expression(false);
        cursor.doubtIf(target == Shape.OTHER && isAtSubject());
        return isAtSubject();
    }

    private void expressionUnlessAt(Token end) {
        if (cursor.token != end) {
            skimmer.expressions.expression(true);
        }
    }

    private void switchStatement() {
        head();
        Opening scope = scopes.open();
        int defaults = 0;
        skimmer.around.switches++;
        cursor.expect(Token.OPEN_BRACE);
        while (cursor.token != Token.CLOSE_BRACE) {
            if (cursor.accept(Token.DEFAULT)) {
                cursor.doubtIf(++defaults > 1);
            } else {
                cursor.expect(Token.CASE);
                skimmer.expressions.expression(true);
            }
            cursor.expect(Token.COLON);
            while (cursor.token != Token.CASE && cursor.token != Token.DEFAULT && cursor.token != Token.CLOSE_BRACE) {
                item(scopes.lexicals);
            }
        }
        skimmer.around.switches--;
        scopes.closeBlock(scope);
        cursor.advance();
    }

    private void tryStatement() {
        cursor.advance();
        block();
        boolean catches = cursor.accept(Token.CATCH);
        if (catches) {
            Opening scope = scopes.open();
            if (cursor.accept(Token.OPEN_PAREN)) {
                // The defaults of a pattern would need a scope of their own.
                cursor.doubtIf(cursor.token != Token.NAME);
                skimmer.definitions.binding(scopes.lexicals);
                cursor.expect(Token.CLOSE_PAREN);
            }
            blockIn(scope);
        }
        if (!catches || cursor.token == Token.FINALLY) {
            cursor.expect(Token.FINALLY);
            block();
        }
    }

    private void exit() {
        boolean needsValue = cursor.token == Token.THROW;
        cursor.advance();
        if (cursor.token == Token.SEMICOLON || endsWithoutSemicolon()) {
            cursor.doubtIf(needsValue);
        } else {
            skimmer.expressions.expression(true);
        }
        semicolon();
    }

    private void jump() {
        Enclosure around = skimmer.around;
        boolean needsLoop = cursor.token == Token.CONTINUE;
        cursor.advance();
        if (cursor.token == Token.NAME && !cursor.onNewLine) {
            Label label = around.labelOf(cursor.name());
            cursor.doubtIf(label == null || (needsLoop && !label.isOfLoop()));
        } else {
            cursor.doubtIf(around.loops == 0 && (needsLoop || around.switches == 0));
        }
        semicolon();
    }
}
