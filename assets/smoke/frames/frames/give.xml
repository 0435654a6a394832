<frameset>
  <predicate lemma="give">
    <roleset id="give.01" name="hand over">
      <alias pos="v">give</alias>
      <alias pos="n">gift</alias>
      <alias pos="n">giver</alias>
    </roleset>
  </predicate>
  <predicate lemma="give_up">
    <roleset id="give_up.07" name="stop trying">
      <alias pos="v">give_up</alias>
    </roleset>
  </predicate>
</frameset>
