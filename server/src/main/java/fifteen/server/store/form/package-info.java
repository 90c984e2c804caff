/**
 * The JSON in which rooms are stored. Each form is made of plain values and records of its own, so
 * no change to a room or to the wire changes it.
 *
 * <p>A released form is never edited. To store more, add a record for the next version whose first
 * component is {@code int version}, write that one in {@link fifteen.server.store.form.Forms}, and
 * add a case to its reader. Add a migration too, even an empty one, so that older releases refuse
 * the database.
 */
@NullMarked
package fifteen.server.store.form;

import org.jspecify.annotations.NullMarked;
