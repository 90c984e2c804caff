/**
 * The JSON in which rooms are stored. Each form is made of plain values and records of its own, so
 * no change to a room or to the wire changes it.
 *
 * <p>A released version keeps its meaning. To store more, add optional keys and raise the form's
 * version, with a case in the reader in {@link fifteen.server.store.form.Forms} and a fixture. Any
 * other change needs a record of its own. Add a migration too, even an empty one, so that older
 * releases refuse the database.
 */
@NullMarked
package fifteen.server.store.form;

import org.jspecify.annotations.NullMarked;
