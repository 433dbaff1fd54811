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

    /** Leaves what the function takes from around it. An arrow has no {@code this} and no {@code arguments}. */
    void closeFunction(Opening parameters, boolean isArrow) {
        vars.mark(parameters.vars, ++marks);
        vars.size = parameters.vars;
        for (int i = parameters.uses; i < uses.size && !isArrow; i++) {
            Word used = uses.words[i];
            // A special name other than "arguments" is doubted anyway.
            if (used.token == Token.THIS || used.isSpecial) {
                used.mark = marks;
            }
        }
        uses.keepUnmarked(parameters.uses, marks);
    }
}
