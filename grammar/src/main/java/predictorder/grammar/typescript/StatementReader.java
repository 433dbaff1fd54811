package predictorder.grammar.typescript;

import predictorder.grammar.typescript.Tokens.Rule;

/** Reads statements, and keeps them apart where a blank would join two. */
final class StatementReader {
    private final Pass pass;
    private final Tokens in;

    StatementReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
    }

    /** Reads up to the end of a block or a case, and tells whether anything in it runs. */
    boolean list() {
        boolean runs = false;
        while (!in.atEnd() && !in.at("}") && !in.at("case") && !in.at("default")) {
            Lexeme first = in.current;
            if (statement()) {
                runs = true;
            } else {
                eraseFrom(first, true);
            }
        }
        return runs;
    }

    void braces() {
        in.expect("{");
        list();
        in.expect("}");
    }

    /** Blanks a statement or a member that has been read. A semicolon remains where one is needed. */
    void eraseFrom(Lexeme first, boolean isInList) {
        pass.edits.blank(first.start(), in.end());
        if (!isInList || followsOpenEnd(first)) {
            pass.edits.terminate();
        }
    }

    /** Whether what stands before a token might go on if the token were blanked. */
    boolean followsOpenEnd(Lexeme token) {
        int before = token.previousEnd() - 1;
        return before >= in.scanner.startOfCode()
                && in.scanner.charAt(before) != ';'
                && in.scanner.charAt(before) != '{';
    }

    /** The end of a statement, which may be left to the rules of automatic semicolon insertion. */
    void semicolon() {
        if (in.eat(";") || in.at("}") || in.atEnd()) {
            return;
        }
        if (!in.current.onNewLine()) {
            throw in.expected(";");
        }
        if (pass.options.output() != CompilerOptions.Output.STRIPPED) {
            // A rewrite may start the next statement with a parenthesis.
            pass.edits.append(in.end(), ";");
        } else if (pass.edits.isBlanked(in.end() - 1)) {
            pass.edits.terminate();
        }
    }

    private void body() {
        Lexeme first = in.current;
        if (!statement()) {
            eraseFrom(first, false);
        }
    }

    /** False if all of it is to be erased. */
    private boolean statement() {
        pass.refuseDecorator();
        switch (in.current.text()) {
            case "{" -> block();
            case ";" -> in.next();
            case "if" -> conditional();
            case "for" -> forLoop();
            case "while", "with" -> {
                keywordAndSubject();
                body();
            }
            case "do" -> {
                in.next();
                body();
                keywordAndSubject();
                in.eat(";");
            }
            case "return", "throw", "break", "continue", "debugger" -> jump();
            case "try" -> tryStatement();
            case "switch" -> switchStatement();
            case "export" -> {
                return pass.modules.exportStatement();
            }
            default -> {
                return other();
            }
        }
        return true;
    }

    private boolean other() {
        if (in.at("import") && !in.peek().is("(") && !in.peek().is(".")) {
            return pass.modules.importStatement();
        }
        Declared declared = pass.declarations.read(false);
        if (declared != null) {
            return declared.runs();
        }
        if (in.current.isIdentifier() && in.peek().is(":")) {
            in.continueAt(in.peek().end());
            body();
        } else {
            pass.expressions.expression();
            semicolon();
        }
        return true;
    }

    private void block() {
        pass.names.enter(NameScope.Kind.BLOCK);
        braces();
        pass.names.leave();
    }

    private void keywordAndSubject() {
        in.name();
        in.expect("(");
        pass.expressions.expression();
        in.expect(")");
    }

    private void conditional() {
        keywordAndSubject();
        body();
        if (in.eat("else")) {
            body();
        }
    }

    private void jump() {
        Lexeme keyword = in.next();
        if (!in.current.onNewLine() && in.current.startsExpression()) {
            if (keyword.is("break") || keyword.is("continue")) {
                in.identifier();
            } else {
                pass.expressions.expression();
            }
        }
        semicolon();
    }

    private void forLoop() {
        in.next();
        pass.refuseTopLevelAwait();
        in.eat("await");
        in.expect("(");
        pass.names.enter(NameScope.Kind.BLOCK);
        if (pass.declarations.atVariables()) {
            pass.declarations.variables(Rule.ASSIGNMENT_BEFORE_IN, false);
        } else if (!in.at(";")) {
            pass.expressions.expression(Rule.ASSIGNMENT_BEFORE_IN);
        }
        if (!in.eat("of") && !in.eat("in")) {
            in.expect(";");
            if (!in.at(";")) {
                pass.expressions.expression();
            }
            in.expect(";");
        }
        if (!in.at(")")) {
            pass.expressions.expression();
        }
        in.expect(")");
        body();
        pass.names.leave();
    }

    private void tryStatement() {
        in.next();
        block();
        if (in.eat("catch")) {
            pass.names.enter(NameScope.Kind.BLOCK);
            if (in.eat("(")) {
                pass.functions.declaredPattern();
                pass.types.eraseAnnotation();
                in.expect(")");
            }
            braces();
            pass.names.leave();
        }
        if (in.eat("finally")) {
            block();
        }
    }

    private void switchStatement() {
        keywordAndSubject();
        in.expect("{");
        pass.names.enter(NameScope.Kind.BLOCK);
        while (!in.eat("}")) {
            if (!in.eat("default")) {
                in.expect("case");
                pass.expressions.expression(Rule.ASSIGNMENT_BEFORE_COLON);
            }
            in.expect(":");
            list();
        }
        pass.names.leave();
    }
}
