package predictorder.grammar.skim;

/** Keeps the names that are used and not yet declared, and doubts any name that is declared twice. */
final class OpenScopes {
    /** Where the names of a scope begin. */
    record Opening(int uses, int lexicals, int vars) {}

    final WordStack uses = new WordStack();

    /** Declared in a block. */
    final WordStack lexicals = new WordStack();

    /** Parameters, and what belongs to the whole function wherever it is declared. */
    final WordStack vars = new WordStack();

    /** The private names that classes declare. */
    final WordStack privates = new WordStack();

    private final Cursor cursor;
    private int marks;

    OpenScopes(Cursor cursor) {
        this.cursor = cursor;
    }

    Opening open() {
        return new Opening(uses.size, lexicals.size, vars.size);
    }

    void declare(Word name, WordStack declared) {
        cursor.doubtIf(name.isSpecial);
        declared.push(name);
    }

    void closeBlock(Opening block) {
        if (lexicals.size > block.lexicals) {
            markLexicals(block, block);
            uses.keepUnmarked(block.uses, marks);
        }
    }

    void closeClass(int firstUse, int firstPrivate) {
        privates.mark(firstPrivate, ++marks);
        privates.size = firstPrivate;
        uses.keepUnmarked(firstUse, marks);
    }

    /** A private name that is still open has no declaration, which the parser can only tell if it sees the use. */
    void closeProgram(Opening top) {
        closeBlock(top);
        for (int i = 0; i < uses.size; i++) {
            if (uses.words[i].token == Token.PRIVATE_NAME) {
                throw new Unskimmable();
            }
        }
    }

    void closeParameters(Opening parameters) {
        cursor.doubtIf(vars.mark(parameters.vars, ++marks));
    }

    /** Leaves what the body takes from the parameters and from around the function. */
    void closeBody(Opening parameters, Opening body) {
        markLexicals(body, parameters);
        vars.mark(body.vars, marks);
        vars.size = body.vars;
        uses.keepUnmarked(body.uses, marks);
    }

    private void markLexicals(Opening scope, Opening rivals) {
        cursor.doubtIf(lexicals.mark(scope.lexicals, ++marks) || vars.hasMarked(rivals.vars, marks));
        lexicals.size = scope.lexicals;
    }

    /** Leaves what the function takes from around it. An arrow has no {@code this} of its own. */
    void closeFunction(Opening parameters, boolean isArrow) {
        vars.mark(parameters.vars, ++marks);
        vars.size = parameters.vars;
        for (int i = parameters.uses; i < uses.size && !isArrow; i++) {
            Word used = uses.words[i];
            // A special name other than "arguments" is doubted anyway.
            if (used.token == Token.THIS || used.token == Token.SUPER || used.isSpecial) {
                used.mark = marks;
            }
        }
        uses.keepUnmarked(parameters.uses, marks);
    }
}
