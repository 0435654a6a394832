<lexUnit name="sell.v" frame="Selling" xmlns="http://framenet.icsi.berkeley.edu">
  <header><frame><FE type="Core" name="Seller"/><FE type="Core" name="Buyer"/><FE type="Core" name="Goods"/></frame></header>
  <valences>
    <FEGroupRealization>
      <pattern total="9">
        <valenceUnit GF="Ext" PT="NP" FE="Seller"/>
        <valenceUnit GF="Obj" PT="NP" FE="Buyer"/>
        <valenceUnit GF="Dep" PT="NP" FE="Goods"/>
      </pattern>
    </FEGroupRealization>
  </valences>
</lexUnit>
